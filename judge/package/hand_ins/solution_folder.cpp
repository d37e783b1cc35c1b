#include "package/hand_ins/solution_folder.h"

#include <algorithm>
#include <set>

#include "base/paths.h"
#include "package/lookup.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// The entries of `folder` that are the problem's cases, settings or jury, or that hold some.
std::set<fs::path> entries_of_problem(const fs::path& folder, const Problem& problem) {
    const Programs& programs = problem.programs;
    std::vector<fs::path> files = problem.origin.config_files;
    files.insert(files.end(), programs.graders.begin(), programs.graders.end());
    files.push_back(programs.generator.generator);
    if (programs.interactor) files.push_back(programs.interactor->path);
    for (const std::vector<JuryFile>* jury : {&programs.checkers, &programs.validators}) {
        for (const JuryFile& program : *jury) files.push_back(program.path);
    }
    for (const Case* test : problem.cases()) files.insert(files.end(), {test->input, test->answer});
    std::set<fs::path> entries;
    for (const fs::path& file : files) {
        if (!file.empty() && is_within(file, folder)) entries.insert(entry_holding(file, folder));
    }
    return entries;
}

/// An archive, or a source that an editor has saved as NAME.py.txt.
bool is_wrongly_handed_in(const fs::path& file, const std::vector<Language>& languages) {
    const std::string extension = to_lower(file.extension().native());
    return std::ranges::count(Strings{".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"}, extension) > 0 ||
           (extension == ".txt" && language_of(file.stem(), languages) != nullptr);
}

/// One that is wrongly handed in or cannot be looked into counts, so that it gets a row that says why.
bool is_solution(const fs::path& entry, const std::vector<Language>& languages) {
    try {
        if (language_of_program(entry, languages) != nullptr) return true;
        const auto is_program = [&](const fs::path& file) {
            return looks_like_program(file, {}) || is_wrongly_handed_in(file, languages);
        };
        return is_program(entry) || std::ranges::any_of(list_folder(entry), is_program);
    } catch (const std::runtime_error&) {
        return true;
    }
}

}  // namespace

SolutionFolder list_solutions(const fs::path& folder, const Problem& problem, const std::vector<Language>& languages) {
    const std::set<fs::path> of_problem = entries_of_problem(folder, problem);
    SolutionFolder found;
    for (const fs::path& entry : list_folder(folder)) {
        if (of_problem.contains(entry)) continue;
        if (is_solution(entry, languages)) {
            found.solutions.push_back(entry);
        } else {
            found.others.push_back(entry.filename());
        }
    }
    std::ranges::sort(found.solutions, natural_less,
                      [](const fs::path& path) { return std::string_view(path.native()); });
    return found;
}

}  // namespace judge
