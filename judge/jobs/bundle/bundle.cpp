#include "jobs/bundle/bundle.h"

#include <algorithm>
#include <set>
#include <string_view>

#include "base/files.h"
#include "base/paths.h"

namespace judge {
namespace {

/// In quotes there may also be a header of the system's, and only the compiler knows those.
void refuse_missing_headers(Toolchain& toolchain, const fs::path& solution, const Bundle& whole) {
    if (whole.unresolved.empty()) return;
    const std::string said = toolchain.build({.source = solution}).diagnostics;
    for (const std::string& include : whole.unresolved) {
        const std::string name = include.substr(include.rfind(": ") + 2);
        if (contains(said, name + ": No such file") || contains(said, name + "' file not found"))
            throw Error("{} is neither beside that file nor on the include path", include);
    }
}

/// Whether the file is neither in the solution's language nor, under any name, an earlier bundle of it.
bool is_of_another_kind(const Toolchain& toolchain, const fs::path& file, const fs::path& solution,
                        const Bundle& whole) {
    if (!fs::is_regular_file(file) || fs::file_size(file) == 0 || file.extension() == solution.extension())
        return false;
    const Language* const language = language_of(file, toolchain.languages());
    if (language != nullptr) return language != language_of(solution, toolchain.languages());
    const std::vector<std::string_view> lines = split(whole.text, '\n');
    const std::set<std::string_view> known(lines.begin(), lines.end());
    const std::string start = read_start(file, mebibytes(1));
    return std::ranges::none_of(split(start, '\n'), [&](std::string_view line) {
        return std::ranges::any_of(line, is_letter) && known.contains(line);
    });
}

}  // namespace

std::string bundle_solution(Toolchain& toolchain, const BundleRequest& request) {
    const fs::path solution = existing_program(request.solution, "solution");
    if (fs::is_directory(solution))
        throw Error("{} is a folder; name the source that has main(), and includes the rest", solution);
    const Bundle whole = toolchain.bundled(solution).value_or(Bundle{read_file(solution)});
    refuse_missing_headers(toolchain, solution, whole);
    const auto is_output = [&](const fs::path& file) {
        return fs::exists(request.output) && fs::equivalent(file, request.output);
    };
    if (std::ranges::any_of(toolchain.files_of(solution), is_output))
        throw Error("-o {}: that is one of the sources, and would be lost; name another file", request.output);
    const bool is_stdout = request.output == "-" || request.output == "/dev/stdout";
    if (!is_stdout && is_of_another_kind(toolchain, request.output, solution, whole))
        throw Error("-o {}: that file holds something else, and would be lost; name another", request.output);
    return whole.text;
}

}  // namespace judge
