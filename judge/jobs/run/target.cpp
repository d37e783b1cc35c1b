#include <algorithm>

#include "base/paths.h"
#include "jobs/run/steps.h"
#include "package/counterexamples.h"
#include "package/lookup.h"
#include "package/new_case.h"
#include "package/sample_dialogues.h"
#include "prepare/prepare.h"

namespace judge {
namespace {

/// Finds a case by its whole name, else by the end of it: "1" may stand for "sample/1" or "sample-1".
const Case& case_called(const std::string& name, const std::vector<const Case*>& cases, const fs::path& solution) {
    for (const char* joint : {"", "/", "-"}) {
        std::vector<const Case*> found = cases;
        std::erase_if(found, [&](const Case* test) {
            return *joint == 0 ? test->name != name : !test->name.ends_with(joint + name);
        });
        if (found.size() == 1) return *found.front();
        if (found.size() > 1)
            throw Error("{} could be {} or {}; give the whole name", name, found[0]->name, found[1]->name);
    }
    if (fs::is_directory(name))
        throw Error("{} is a folder, and `judge run` takes one input; `judge test` runs all in it", name);
    if (cases.empty()) throw Error("{} is no file, and {} has no cases that it could name", name, solution);
    Strings names;
    for (const Case* test : cases) names.push_back(test->name);
    const std::string hint = suggestion(name, names);
    throw Error("{} is neither a file nor a case of {}{}", name, solution,
                hint.empty() ? "; they have names such as " + names.front() : hint);
}

/// Returns the PROBLEM of an input that is spelt PROBLEM/CASE, where that is a problem's name, a folder or a zip. It is
/// empty for any other input, and the solution's own cases come first.
std::string problem_named_by(const std::string& input, const Problem& own, const fs::path& solution) {
    const auto is_meant = [&](const Case* test) { return ('/' + test->name).ends_with('/' + input); };
    if (!contains(input, "/") || input.ends_with('/') || fs::is_directory(input) ||
        std::ranges::any_of(own.cases(), is_meant))
        return {};
    std::string first = input.substr(0, input.find('/'));
    if (std::ranges::count(problem_names(solution), first) > 0) return first;
    fs::path named = fs::path(input).parent_path();
    while (named.has_relative_path() && !is_there(named)) named = named.parent_path();
    return named.has_relative_path() ? named : "";
}

/// Returns null if the file is none of the cases.
const Case* case_with_input(const fs::path& file, const std::vector<const Case*>& cases) {
    const std::string ending = '/' + file.filename().native();
    const auto found = std::ranges::find_if(
        cases, [&](const Case* test) { return test->input.ends_with(ending) && resolved(test->input) == file; });
    return found == cases.end() ? nullptr : *found;
}

/// `stored` is the case that is run, and may be null.
PreparedProblem prepare_to_run(const JobContext& context, Problem problem, const Case* stored, bool is_stdin) {
    problem.notes.clear();
    const CaseSelection selection{.part = stored != nullptr ? stored->name : "", .none = stored == nullptr};
    const bool has_dialogue =
        problem.programs.interactor && !is_stdin && (stored == nullptr || !is_received_sample(problem, *stored));
    if (has_dialogue) return prepare(context, std::move(problem), {}, selection).with_cases({});
    if (stored != nullptr) problem.metadata.url.clear();  // A sample dialogue would otherwise be passed over.
    return prepare_without_jury(context, std::move(problem), selection);
}

}  // namespace

RunTarget find_run_target(const JobContext& context, const fs::path& solution, const std::string& input,
                          const Overrides& overrides) {
    const auto problem_around = [&](const fs::path& file, const std::string& named = {}) {
        Problem problem = find_problem_for(solution, named, file, context.toolchain.cache()).problem;
        if (file.empty() && named.empty())
            add_counterexamples(problem, solution, overrides.programs(), context.toolchain.cache());
        return with_overrides(std::move(problem), overrides);
    };
    const bool is_stdin = input.empty() || input == "-";
    const fs::path path = is_stdin ? fs::path() : resolved(input);
    // A case goes before a program of its name, which is most likely the compiled solution.
    const bool is_file = !is_stdin && fs::is_regular_file(path) && !looks_like_program(path, solution);
    Problem found = problem_around(is_file ? path : fs::path());
    std::string name = input;
    if (const std::string named = is_file ? "" : problem_named_by(input, found, solution); !named.empty()) {
        found = problem_around({}, named);
        name.erase(0, named.size() + 1);
    }

    const std::vector<const Case*> cases = found.cases();
    const Case* stored = is_file ? case_with_input(path, cases) : nullptr;
    if (!is_stdin && !is_file) {
        if (looks_like_program(path, solution) && std::ranges::count(cases, input, &Case::name) == 0)
            throw Error("{} is a program, and stands where the input belongs; if it is the input, give it with <",
                        input);
        stored = &case_called(name, cases, name == input ? solution : fs::path(found.name));
    }
    PreparedProblem prepared = prepare_to_run(context, found, stored, is_stdin);

    // Any file that is named may have been read as a problem's only case.
    const bool is_stored =
        stored != nullptr && (!is_file || !stored->answer.empty() || stored->name != path.filename());
    Problem problem = is_file && !is_stored ? problem_around({}) : found;
    std::optional<Case> test;
    if (stored != nullptr) {
        // A generated case has its files only once it is prepared.
        const std::vector<const Case*> made = prepared.problem->cases();
        test = **std::ranges::find(made, stored->name, &Case::name);
    } else if (is_file) {
        test = {shown(path), path, "", rules_for_new_case(problem, {}).settings};
    }
    return {std::move(problem), std::move(prepared), std::move(test), is_stored};
}

}  // namespace judge
