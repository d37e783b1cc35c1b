#include "package/new_case.h"

#include <algorithm>
#include <array>
#include <functional>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "package/formats/icpc/icpc.h"

namespace judge {
namespace {

/// A group, or one case in it.
struct PlaceInTree {
    const Group* group;
    const Case* test = nullptr;

    const SharedSettings& settings() const { return test != nullptr ? test->settings : group->settings; }
};

std::optional<PlaceInTree> place_of_case(const Group& group, const std::function<bool(const Case&)>& is_wanted) {
    if (const auto found = std::ranges::find_if(group.cases, is_wanted); found != group.cases.end())
        return PlaceInTree{&group, &*found};
    for (const Group& inner : group.groups) {
        if (const std::optional<PlaceInTree> found = place_of_case(inner, is_wanted)) return found;
    }
    return std::nullopt;
}

bool is_generated(const Problem& problem, const Group& group) {
    return problem.recipe && std::ranges::count(problem.recipe->groups, group.name) > 0;
}

/// For an input of which no more is known than that it belongs in or below `group`.
PlaceInTree usual_place_in(const Problem& problem, const Group& group) {
    const Group* const generated = find_group(group, kGeneratedGroup);
    if (generated != nullptr && is_generated(problem, *generated)) return {generated};
    const std::vector<const Case*> cases = cases_in(group, problem.order);
    if (cases.empty()) return {&group};
    const PlaceInTree last = place_of_case(group, [&](const Case& test) { return &test == cases.back(); }).value();
    // In a package, what one case sets is for that case only. Other formats have no settings but their cases'.
    return problem.is_package() ? PlaceInTree{last.group} : last;
}

/// The case of that name, else the nearest group at or above it.
PlaceInTree place_called(const Problem& problem, fs::path name) {
    if (const auto found = place_of_case(problem.root, [&](const Case& test) { return test.name == name.native(); }))
        return *found;
    while (!name.empty() && find_group(problem.root, name.native()) == nullptr) name = name.parent_path();
    const Group& group = name.empty() ? problem.root : *find_group(problem.root, name.native());
    return name.empty() || group.cases.empty() ? usual_place_in(problem, group) : PlaceInTree{&group};
}

std::optional<PlaceInTree> place_of_file(const Problem& problem, const fs::path& file) {
    const std::string ending = '/' + file.filename().native();
    const auto is_file = [&](const Case& test) { return test.input.ends_with(ending) && resolved(test.input) == file; };
    if (const std::optional<PlaceInTree> found = place_of_case(problem.root, is_file)) return found;
    const fs::path data = problem.origin.folder / "data";
    if (!problem.is_package() || !is_within(file, data)) return std::nullopt;
    return place_called(problem, file.lexically_relative(data).parent_path());
}

/// Null for loose cases, and for a package with no secret cases yet.
const Group* group_that_takes(const Problem& problem, const Group& own) {
    if (!problem.is_package()) return nullptr;
    const Group* const secret = find_group(problem.root, "secret");
    const Group* const group =
        is_within(own.name, "secret") || secret == nullptr ? &own : usual_place_in(problem, *secret).group;
    if (is_generated(problem, *group)) return find_group(problem.root, fs::path(group->name).parent_path().native());
    return secret == nullptr ? nullptr : group;
}

std::optional<std::string> obstacle_to_writing(const Problem& problem) {
    const fs::path& folder = problem.origin.folder;
    if (problem.origin.is_unpacked) return fmt::format("{} cannot be changed; unpack it first", folder);
    if (is_installed(folder)) return fmt::format("{} is part of the installation; copy that kit to change it", folder);
    return std::nullopt;
}

}  // namespace

void require_writable(const Problem& problem) {
    if (const std::optional<std::string> obstacle = obstacle_to_writing(problem)) throw Error("{}", *obstacle);
}

std::optional<std::string> obstacle_to_saving(const Problem& problem) {
    if (problem.origin.layout != Layout::other_tool) return obstacle_to_writing(problem);
    return fmt::format("{} is in another tool's layout; leave out --save, and add the case with that tool",
                       problem.origin.folder);
}

NewCaseRules rules_for_new_case(const Problem& problem, const NewInput& input) {
    PlaceInTree own = place_called(problem, input.part);
    fs::path taken_from;
    for (const fs::path& file : {input.file, input.output}) {
        const auto place = input.part.empty() && !file.empty() ? place_of_file(problem, resolved(file)) : std::nullopt;
        if (!place) continue;
        // Outside a package, a case that is named alone is read as a problem of its own, so that is the last resort.
        if (problem.is_package() || *place->settings() != *own.settings())
            taken_from = place->test != nullptr ? fs::path(place->test->input) : resolved(file).parent_path();
        own = *place;
        break;
    }
    if (!input.is_saved) return {own.settings(), taken_from};
    NewCaseRules rules{.settings = problem.root.settings, .group = problem.is_package() ? "secret" : ""};
    if (const Group* const group = group_that_takes(problem, *own.group))
        rules = {.settings = group->settings, .group = group->name};
    rules.are_not_its_own = *rules.settings != *own.settings();
    return rules;
}

void write_case(const TextCase& text_case, const fs::path& path) {
    if (!text_case.has_answer) return write_atomically(path, text_case.input);
    PendingFile answer(fs::path(path).replace_extension(".ans"));
    PendingFile input(path);
    answer.write(text_case.answer);
    input.write(text_case.input);
    // The input comes last, so that nobody finds a case without its answer.
    answer.commit();
    input.commit();
}

bool file_holds(const fs::path& path, const std::string& text) {
    return fs::is_regular_file(path) && fs::file_size(path) == text.size() && read_file(path) == text;
}

fs::path write_new_case(const fs::path& folder, const std::string& stem, const TextCase& text_case,
                        const CaseDescription& description) {
    const Descriptor lock = lock_names_in(folder);
    for (std::size_t number = 1;; ++number) {
        const auto path = [&](const char* extension) {
            return folder / fmt::format("{}-{}{}", stem, number, extension);
        };
        const auto exists = [&](const char* extension) { return name_is_taken(path(extension)); };
        if (file_holds(path(".in"), text_case.input)) {
            if (text_case.has_answer && !exists(".ans") && !exists(".out"))
                write_atomically(path(".ans"), text_case.answer);
            if (!text_case.has_answer || file_holds(path(".ans"), text_case.answer)) return path(".in");
        } else if (std::ranges::none_of(std::array{".in", ".ans", ".out", ".yaml", ".desc", ".files"}, exists)) {
            if (!description.text.empty()) write_atomically(path(description.extension), description.text + '\n');
            write_case(text_case, path(".in"));
            return path(".in");
        }
    }
}

fs::path add_case(const Problem& problem, const std::string& group, const std::string& stem, const TextCase& text_case,
                  const std::string& description) {
    if (!problem.is_package()) return write_new_case(problem.origin.folder, stem, text_case);
    const CaseDescription file = problem.metadata.is_legacy
                                     ? CaseDescription{".desc", description}
                                     : CaseDescription{".yaml", "description: " + yaml_quoted(description)};
    return write_new_case(problem.origin.folder / "data" / group, stem, text_case, file);
}

}  // namespace judge
