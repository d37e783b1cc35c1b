#include "cli/run_target.h"

#include <algorithm>

#include "package/lookup.h"
#include "package/new_case.h"
#include "package/sample_dialogues.h"
#include "prepare/prepare.h"

namespace judge {
namespace {

/// By its whole name, else by the end of it, as "1" is of "sample/1", or of "sample-1".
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

/// Null if the file is none of the cases.
const Case* case_with_input(const fs::path& file, const std::vector<const Case*>& cases) {
    const std::string ending = '/' + file.filename().native();
    const auto found = std::ranges::find_if(
        cases, [&](const Case* test) { return test->input.ends_with(ending) && resolved(test->input) == file; });
    return found == cases.end() ? nullptr : *found;
}

Problem without_jury(Problem problem) {
    problem.programs.checkers.clear();
    problem.programs.interactor.reset();
    problem.programs.score_grader.clear();
    problem.task.type = TaskType::batch;
    return problem;
}

}  // namespace

RunTarget find_run_target(CommandContext& context, const fs::path& solution, const std::string& input,
                          const Overrides& overrides) {
    const bool is_stdin = input.empty() || input == "-";
    const fs::path path = is_stdin ? fs::path() : resolved(input);
    // A case goes before a program of its name, which is most likely the compiled solution.
    const bool is_file = !is_stdin && fs::is_regular_file(path) && !looks_like_program(path, solution);
    RunTarget target{
        with_overrides(find_problem_for(solution, "", is_file ? path : fs::path(), context.toolchain.cache()).problem,
                       overrides),
        {},
        {}};
    Problem problem = target.problem;
    problem.notes.clear();

    const std::vector<const Case*> cases = target.problem.cases();
    const Case* stored = is_file ? case_with_input(path, cases) : nullptr;
    if (!is_stdin && !is_file) {
        if (looks_like_program(path, solution) && std::ranges::count(cases, input, &Case::name) == 0)
            throw Error("{} is a program, and stands where the input belongs; if it is the input, give it with <",
                        input);
        stored = &case_called(input, cases, solution);
    }
    const bool has_dialogue =
        problem.programs.interactor && !is_stdin && (stored == nullptr || !is_received_sample(problem, *stored));
    if (stored != nullptr && !has_dialogue) problem.metadata.url.clear();  // Or a sample would be passed over.
    // The jury decides which solutions count towards a time limit that has to be inferred, and makes some answers.
    const bool needs_jury =
        has_dialogue || (!problem.lacks_interactor() &&
                         ((!problem.limits.time && problem.limits.time_rule) || (problem.recipe && stored != nullptr)));
    const CaseSelection selection{.part = stored != nullptr ? stored->name : "", .none = stored == nullptr};
    target.prepared =
        prepare(context.job, needs_jury ? std::move(problem) : without_jury(std::move(problem)), {}, selection);
    PreparedProblem& prepared = target.prepared;
    if (stored != nullptr) target.test = **std::ranges::find(prepared.cases, stored->name, &Case::name);
    prepared.cases.clear();
    if (!has_dialogue) {
        prepared.jury = {};
        Problem single = without_jury(*prepared.problem);
        single.task.most_passes = 1;
        prepared.problem = std::make_shared<const Problem>(std::move(single));
    }
    // Any file that is named may have been read as a problem's only case.
    target.is_stored = stored != nullptr && (!is_file || !stored->answer.empty() || stored->name != path.filename());
    if (is_file && !target.is_stored)
        target.problem =
            with_overrides(find_problem_for(solution, "", {}, context.toolchain.cache()).problem, overrides);
    if (is_file && stored == nullptr)
        target.test = {shown(path), path, "", rules_for_new_case(target.problem, {}).settings};
    return target;
}

}  // namespace judge
