#include "package/lookup.h"

#include <algorithm>
#include <optional>
#include <set>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/counterexamples.h"
#include "package/examples/doctest.h"
#include "package/formats/formats.h"
#include "package/formats/icpc/icpc.h"
#include "package/listed_cases.h"
#include "package/loose.h"
#include "package/unpacked.h"
#include "source/source_type.h"

namespace judge {
namespace {

bool is_kit(const fs::path& folder) {
    return is_there(folder / "testcases/.") && is_there(folder / "solution/.");
}

std::vector<fs::path> problems_of(const fs::path& kit) {
    std::vector<fs::path> folders = list_folder(kit / "testcases");
    std::erase_if(folders, [](const fs::path& folder) { return !fs::is_directory(folder); });
    return folders;
}

/// In the order of looking.
std::vector<fs::path> named_problems(const fs::path& near) {
    std::vector<fs::path> problems;
    for (const std::optional<fs::path>& kit :
         {enclosing(fs::current_path(), is_kit), enclosing(near, is_kit), std::optional(installation().kit)}) {
        for (const fs::path& folder : kit ? problems_of(*kit) : std::vector<fs::path>()) problems.push_back(folder);
    }
    return problems;
}

/// Cases that have rules of their own further down must not be judged without them.
Problem load_folder(const fs::path& folder) {
    if (is_package(folder)) return read_package(folder);
    Problem problem = load_loose_cases(folder);
    std::set<std::string> homes;
    for (const Case& test : problem.root.cases) homes.insert(test.input.substr(0, test.input.rfind('/')));
    std::set<fs::path> owners;
    const auto is_owner = [&](const fs::path& home) {
        return home == folder || is_package(home) || has_description(home);
    };
    for (const std::string& home : homes) owners.insert(enclosing(home, is_owner).value_or(folder));
    if (owners.size() == 1 && *owners.begin() != folder) return load_folder(*owners.begin());
    owners.erase(folder);
    if (!owners.empty())
        throw Error("{} is a problem with rules of its own, and {} has other cases too; name one problem",
                    *owners.begin(), folder);
    return problem;
}

FoundProblem load_path(const fs::path& path, Cache& cache) {
    const bool is_folder = fs::is_directory(path);
    const std::optional<MarkedProblem> marked = MarkedProblem::in(is_folder ? path : path.parent_path());
    const bool has_own_zip = marked && (is_folder || marked->cases() == path) && fs::is_regular_file(marked->cases());
    if (const std::optional<Unpacked> files = unpacked(has_own_zip ? marked->cases() : path, cache)) {
        Problem problem = has_own_zip ? load_marked_problem(*marked, files->folder) : load_folder(files->folder);
        if (problem.origin.folder == files->folder && !has_own_zip) problem.name = files->name;
        problem.origin.is_unpacked = true;
        problem.origin.holds.push_back(files->hold);
        return {std::move(problem)};
    }
    // A part of a package is still judged by the package's rules.
    const std::optional<fs::path> package = enclosing(path, is_package);
    if (package == path) return {read_package(path)};
    if (package && is_within(path, *package / "data")) {
        fs::path part = path.lexically_relative(*package / "data");
        if (part.extension() == ".ans") throw Error("{} is an answer; name the .in file beside it", path);
        if (part.extension() == ".in") part.replace_extension();
        return {read_package(*package), part == "." ? "" : part};
    }
    if (!is_folder) return {as_examples_if_it_has_some(load_single_case(path), cache)};
    Problem problem = load_folder(path);
    if (!problem.is_package()) add_kit_solutions(problem);
    return {std::move(problem)};
}

std::string first_note_of(const Problem& problem) {
    return problem.notes.empty() ? "" : " (" + problem.notes.front() + ")";
}

FoundProblem with_cases(FoundProblem found) {
    if (found.problem.has_cases()) return found;
    const Problem& problem = found.problem;
    const std::string remark = first_note_of(problem);
    if (!problem.is_package() && !problem.missing_cases.empty()) throw Error("{}", problem.missing_cases);
    if (problem.is_package()) {
        throw Error("no cases in {}{}; a package keeps them as data/secret/NAME.in and NAME.ans", problem.origin.folder,
                    remark);
    }
    throw Error("no cases in {}{}; a case is a pair of files such as 1.in and 1.out", problem.origin.folder, remark);
}

std::optional<fs::path> problem_owning(const fs::path& solution) {
    std::optional<fs::path> package = enclosing(solution.parent_path(), is_package);
    if (package) return package;
    if (fs::path above = solution.parent_path().parent_path();
        is_described(above) || (solution.parent_path().filename() == "prog" && MarkedProblem::in(above)))
        return above;
    const std::optional<fs::path> kit = enclosing(solution, is_kit);
    if (!kit || !is_within(solution, *kit / "solution")) return std::nullopt;
    for (const fs::path& problem : problems_of(*kit)) {
        const fs::path variants = *kit / "solution/variants" / problem.filename();
        if (is_within(solution, variants)) return problem;
        if (solution.parent_path() == *kit / "solution" && solution.stem() == problem.filename()) return problem;
    }
    return std::nullopt;
}

/// Any file can be an input, but a program with no answer beside it is far more likely a slip.
void refuse_program_as_cases(const fs::path& solution, const std::string& given, const Problem& found) {
    const std::vector<Case>& cases = found.root.cases;
    const fs::path path = resolved(given);
    if (cases.size() != 1 || cases.front().input != path || !cases.front().answer.empty() ||
        !looks_like_program(path, solution))
        return;
    if (fs::is_directory(solution) || !looks_like_program(solution, {}))
        throw Error("{} is a program, and stands where the cases belong; the solution comes first", given);
    throw Error(
        "{} is a program, and stands where the cases belong; `judge diff` compares two solutions, `judge stress "
        "--reference` searches where they differ, and `judge test --each` judges a folder of them",
        given);
}

FoundProblem problem_for(const fs::path& solution, const std::string& given, const fs::path& input, Cache& cache,
                         CasesBeside& rest) {
    if (!given.empty()) {
        FoundProblem found = find_cases(given, cache, solution);
        if (found.problem.examples && !fs::is_directory(solution) && !are_in_one_language(solution, "a.py"))
            throw Error("{} holds >>> examples, which only a Python source can be tested on; {} is none", given,
                        solution);
        refuse_program_as_cases(solution, given, found.problem);
        return found;
    }
    std::optional<fs::path> owner = problem_owning(solution);
    if (!owner && !input.empty()) owner = enclosing(resolved(input), is_package);
    if (!owner && !input.empty() && enclosing(resolved(input), has_description)) owner = resolved(input);
    if (owner) return load_path(*owner, cache);
    rest = cases_beside(solution, [&](const fs::path& path) { return load_path(path, cache).problem; });
    if (rest.places.empty()) return {cases_in_own_folder(solution.parent_path())};
    FoundProblem found{std::move(rest.places.front())};
    rest.places.erase(rest.places.begin());
    return found;
}

Strings problems_at_hand() {
    const fs::path here = fs::current_path();
    const auto home = enclosing(here, [](const fs::path& folder) { return is_package(folder) || is_kit(folder); });
    if (home && is_package(*home)) return {*home};
    const fs::path kit = home.value_or(installation().kit);
    const std::vector<fs::path> problems = problems_of(kit);
    if (problems.empty()) throw Error("no problems in {}", kit / "testcases");
    return {problems.begin(), problems.end()};
}

}  // namespace

bool looks_like_program(const fs::path& file, const fs::path& solution) {
    if (!fs::is_regular_file(file)) return false;
    const std::string start = read_start(file, Bytes{4});
    return has_source_extension(file) || is_elf(start) || start.starts_with("#!/") ||
           (solution.has_extension() && file.extension() == solution.extension());
}

FoundProblem find_cases(const std::string& given, Cache& cache, const fs::path& near) {
    const fs::path path = resolved(given);
    std::optional<FoundProblem> by_path;
    if (fs::is_directory(path)) by_path = load_path(path, cache);
    if (by_path && by_path->problem.has_cases()) return std::move(*by_path);

    // A problem goes before a file of its name, which is most likely the compiled solution.
    for (const fs::path& problem : named_problems(near)) {
        if (problem.filename() == given) return with_cases(load_path(resolved(problem), cache));
    }
    if (fs::exists(path)) return with_cases(by_path ? std::move(*by_path) : load_path(path, cache));
    const Strings names = problem_names(near);
    const std::string hint = suggestion(given, names);
    throw Error("{} is neither a file, a folder nor a problem's name{}", given,
                hint.empty() && !names.empty() ? fmt::format("; the problems are {}", fmt::join(names, ", ")) : hint);
}

FoundProblem find_cases_for(const fs::path& solution, const std::string& given, Cache& cache,
                            const std::vector<fs::path>& taken) {
    CasesBeside rest;
    FoundProblem found = find_problem_for(solution, given, "", cache, &rest);
    if (given.empty()) add_counterexamples(found.problem, solution, taken, cache);
    Strings& notes = found.problem.notes;
    notes = rest.unread + notes;
    for (const Problem& other : rest.places) {
        const std::vector<const Case*> cases = other.cases();
        if (!cases.empty())
            notes.push_back(note_on_passing_over(
                other.origin.is_unpacked ? fs::path(other.name + ".zip") : fs::path(cases.front()->input),
                other.origin.is_unpacked ? 1 : cases.size(),
                "only the first place with cases is run; name this one to run it"));
    }
    if (found.problem.has_cases() || problem_owning(solution) || !found.problem.missing_cases.empty())
        return with_cases(std::move(found));
    throw Error(
        "no cases for {}: there are none in its own folder, or in one such as test/ or samples/{}; name a folder or a "
        "problem after it",
        solution, first_note_of(found.problem));
}

FoundProblem find_problem_for(const fs::path& solution, const std::string& given, const fs::path& input, Cache& cache,
                              CasesBeside* rest) {
    CasesBeside unwanted;
    FoundProblem found = problem_for(solution, given, input, cache, rest != nullptr ? *rest : unwanted);
    if (found.problem.origin.layout == Layout::loose) found.problem.programs.look_for_format(solution.parent_path());
    return found;
}

Strings problem_names(const fs::path& near) {
    Strings names;
    for (const fs::path& problem : named_problems(near)) {
        if (std::ranges::count(names, problem.filename().native()) == 0) names.push_back(problem.filename());
    }
    return names;
}

fs::path kit_at_hand() {
    return enclosing(fs::current_path(), is_kit).value_or(fs::current_path());
}

std::vector<Problem> find_problems(const Strings& names, Cache& cache) {
    std::vector<Problem> problems;
    for (const std::string& name : names.empty() ? problems_at_hand() : names) {
        FoundProblem found = find_cases(name, cache);
        if (!found.part.empty())
            throw Error("{} is only a part of the problem {}; name the whole", name, found.problem.origin.folder);
        problems.push_back(std::move(found.problem));
    }
    return problems;
}

}  // namespace judge
