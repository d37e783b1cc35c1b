#include "package/new_case.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"

namespace judge {

void require_writable(const Problem& problem) {
    const fs::path& folder = problem.origin.folder;
    if (problem.origin.is_unpacked) throw Error("{} cannot be changed; unpack it first", folder);
    if (is_installed(folder)) throw Error("{} is part of the installation; copy that kit to change it", folder);
}

SharedSettings settings_for_new_cases(const Problem& problem) {
    if (problem.recipe) return find_group(problem.root, problem.recipe->group)->settings;
    return problem.has_cases() ? problem.cases().back()->settings : problem.root.settings;
}

Group group_for_new_case(const Problem& problem, const Case* original) {
    if (!problem.is_package()) return {"", problem.root.settings};
    const Group* group = find_group(problem.root, "secret");
    if (group == nullptr) return {"secret", problem.root.settings};
    const bool is_stored_secret = original != nullptr && is_within(original->name, "secret") &&
                                  !(problem.recipe && is_within(original->name, problem.recipe->group));
    if (is_stored_secret || !problem.recipe) {
        const Case* const neighbour = is_stored_secret ? original : cases_in(*group, problem.order).back();
        group = find_group(*group, fs::path(neighbour->name).parent_path().native());
    }
    return {group->name, group->settings};
}

void write_case(const TextCase& text_case, const fs::path& path) {
    // The input comes last, so that nobody finds a case without its answer.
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

fs::path add_regression_case(const Problem& problem, const Group& group, const TextCase& text_case,
                             const std::string& description) {
    const fs::path& folder = problem.origin.folder;
    if (problem.origin.layout == Layout::other_tool)
        throw Error("{} is in another tool's layout; use -o, and add the case with that tool", folder);
    fs::path path =
        unused_case_path(problem.is_package() ? folder / "data" / group.name : folder, "regression", text_case);
    if (fs::exists(path)) return path;
    if (problem.is_package() && problem.metadata.is_legacy) {
        write_atomically(fs::path(path).replace_extension(".desc"), description + '\n');
    } else if (problem.is_package()) {
        write_atomically(fs::path(path).replace_extension(".yaml"), "description: " + yaml_quoted(description) + '\n');
    }
    write_case(text_case, path);
    return path;
}

}  // namespace judge
