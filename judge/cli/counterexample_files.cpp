#include "cli/counterexample_files.h"

#include <vector>

#include "base/files.h"
#include "base/paths.h"
#include "package/lookup.h"
#include "package/new_case.h"

namespace judge {
namespace {

fs::path answer_beside(fs::path input) {
    return input.replace_extension(".ans");
}

bool name_is_taken(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

std::vector<fs::path> config_files_in_use(const Problem& problem) {
    std::vector<fs::path> files = problem.origin.config_files;
    std::erase_if(files, [](const fs::path& file) { return !is_there(file); });
    return files;
}

}  // namespace

void check_output_path(const fs::path& output, const fs::path& given_input) {
    if (output.extension() == ".ans") throw Error("-o names the input, as in -o small.in; the answer goes beside it");
    for (const fs::path& path : {output, answer_beside(output)}) {
        const PendingFile can_be_written(path);
        if (!fs::exists(path)) continue;
        const bool is_given = fs::exists(given_input) && fs::equivalent(path, given_input);
        if (is_given || !fs::is_regular_file(path) || output.extension() != ".in")
            throw Error("-o {}: {} would be lost; name another file", output, path);
    }
}

fs::path keep_case(const TextCase& text_case, const fs::path& output) {
    fs::path path = output.empty() ? unused_case_path("", "counterexample", text_case) : output;
    write_case(text_case, path);
    if (!text_case.has_answer && !output.empty()) fs::remove(answer_beside(path));  // It is that of another input.
    return path;
}

fs::path keep_input_only(const std::string& input, const fs::path& output) {
    const bool is_free = !output.empty() && !name_is_taken(output) && !name_is_taken(answer_beside(output));
    fs::path path = is_free ? output : unused_case_path("", "counterexample", {input});
    write_atomically(path, input);
    return path;
}

fs::path keep_original(const std::string& input, const fs::path& shrunk) {
    for (std::size_t number = 1;; ++number) {
        fs::path path =
            fs::path(shrunk).replace_extension(number == 1 ? ".original" : fmt::format(".original{}", number));
        if (!name_is_taken(path)) write_atomically(path, input);
        if (file_holds(path, input)) return path;
    }
}

bool is_tested_alike(const fs::path& path, const Problem& problem, const CaseSettings& settings,
                     const Overrides& overrides, Cache& cache) {
    try {
        const Problem seen = with_overrides(find_cases(path, cache).problem, overrides);
        const std::vector<const Case*> cases = seen.cases();
        return !seen.is_package() && cases.size() == 1 &&
               (cases.front()->answer == resolved(answer_beside(path)) || !is_there(answer_beside(path))) &&
               *cases.front()->settings == settings && config_files_in_use(seen) == config_files_in_use(problem) &&
               seen.limits.time == problem.limits.time &&
               seen.programs.header_folders == problem.programs.header_folders;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace judge
