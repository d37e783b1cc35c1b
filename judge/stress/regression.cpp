#include "stress/regression.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/text.h"
#include "corpus/exported_yaml.h"
#include "package/metadata.h"
#include "package/package.h"
#include "package/sites.h"

namespace judge {

void write_question(const TextCase& text_case, const fs::path& path) {
    // An input is what makes a case, so it comes last.
    write_atomically(fs::path(path).replace_extension(".ans"), text_case.answer);
    write_atomically(path, text_case.input);
}

fs::path unused_case_path(const fs::path& folder, const std::string& stem, const TextCase& text_case) {
    for (std::size_t number = 1;; ++number) {
        const auto path = [&](const char* extension) {
            return folder / fmt::format("{}-{}{}", stem, number, extension);
        };
        const auto exists = [&](const char* extension) { return fs::exists(fs::symlink_status(path(extension))); };
        const auto holds = [&](const char* extension, const std::string& text) {
            return fs::is_regular_file(path(extension)) && fs::file_size(path(extension)) == text.size() &&
                   read_file(path(extension)) == text;
        };
        if (holds(".in", text_case.input) && holds(".ans", text_case.answer)) return path(".in");
        if (std::ranges::none_of(std::array{".in", ".ans", ".out", ".yaml", ".desc"}, exists)) return path(".in");
    }
}

fs::path add_regression_case(const Problem& problem, const TextCase& text_case, const std::string& description) {
    fs::path folder = problem.folder;
    // The group of the last written case has the settings that this one was judged under.
    for (const Case& test : problem.cases) {
        if (problem.is_package && test.name.starts_with("secret/") && !test.name.starts_with(kGeneratedGroup))
            folder = fs::path(test.input).parent_path();
    }
    if (problem.is_package && (folder == problem.folder || problem.generated_settings))
        folder = problem.folder / "data/secret";
    if (!problem.is_package && is_described(folder))
        throw Error("{} is in another tool's layout; use -o, and add the case with that tool", folder);

    fs::path path = unused_case_path(folder, "regression", text_case);
    if (fs::exists(path)) return path;
    if (problem.is_package && read_metadata(load_problem_yaml(problem.folder)).legacy) {
        write_atomically(fs::path(path).replace_extension(".desc"), description + '\n');
    } else if (problem.is_package) {
        write_atomically(fs::path(path).replace_extension(".yaml"), settings_yaml({}, {}, description));
    }
    write_question(text_case, path);
    return path;
}

}  // namespace judge
