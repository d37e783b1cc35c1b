#include "prepare/prepare.h"

#include <algorithm>
#include <utility>

#include "base/glob.h"
#include "base/paths.h"
#include "corpus/generation.h"

namespace judge {
namespace {

/// Returns the problem with the generated cases in its tree, and the faults that were found.
std::pair<Problem, Strings> run_recipe(const JobContext& context, Problem problem, HashPolicy policy,
                                       const CaseSelection& selection) {
    if (!problem.recipe || selection.none) return {std::move(problem), Strings()};
    const auto is_wanted = [&](const std::string& name) { return selection.includes(name); };
    Generation generation = generate(context, problem, policy, selection.is_all() ? nullptr : std::function(is_wanted));
    if (policy == HashPolicy::reuse && !generation.faults.empty())
        throw Error("the corpus of {} cannot be completed: {}", problem.name, generation.faults.front());
    find_group(problem.root, problem.recipe->group)->cases = std::move(generation.cases);
    problem.origin.holds.push_back(std::move(generation.hold));
    return {std::move(problem), std::move(generation.faults)};
}

CheckedPreparation prepare_with(const JobContext& context, Problem given, const Overrides& overrides,
                                const CaseSelection& selection, HashPolicy policy) {
    Problem flagged = with_overrides(std::move(given), overrides);
    // An inferred limit must not depend on which cases are run.
    const bool infers_limit = !flagged.limits.time && flagged.limits.time_rule;
    auto [complete, faults] =
        run_recipe(context, std::move(flagged), policy, infers_limit ? CaseSelection() : selection);
    const auto problem = std::make_shared<const Problem>(std::move(complete));
    const StatedLimits& stated = problem->limits;
    CheckedPreparation result{{problem,
                               problem->cases(),
                               build_jury(context.toolchain, *problem),
                               {stated.time.value_or(Limits().cpu), stated.memory, stated.output}},
                              std::move(faults)};
    if (infers_limit) result.inferred = infer_time_limit(context, result.prepared, policy == HashPolicy::reuse);
    if (result.inferred) result.prepared.limits.cpu = result.inferred->limit;
    std::erase_if(result.prepared.cases, [&](const Case* test) { return !selection.includes(test->name); });
    return result;
}

[[noreturn]] void refuse_empty(const Problem& problem, const CaseSelection& selection) {
    if (selection.is_all()) throw Error("no cases in {}: its plan makes none", problem.origin.folder);
    const std::vector<const Case*> cases = problem.cases();
    throw Error("none of the cases in {} matches {}{}", problem.origin.folder,
                selection.patterns.empty() ? selection.part : "--only " + selection.patterns.front(),
                cases.empty() ? "" : "; they have names such as " + cases.front()->name);
}

}  // namespace

bool CaseSelection::includes(const std::string& case_name) const {
    const auto matches = [&](const std::string& pattern) { return covers(pattern, case_name); };
    return !none && (part.empty() || is_within(case_name, part)) &&
           (patterns.empty() || std::ranges::any_of(patterns, matches));
}

PreparedProblem prepare(const JobContext& context, Problem problem, const Overrides& overrides,
                        const CaseSelection& selection) {
    for (const std::string& note : problem.notes) context.observer.note(note, note);
    CheckedPreparation done = prepare_with(context, std::move(problem), overrides, selection, HashPolicy::reuse);
    PreparedProblem& prepared = done.prepared;
    if (done.inferred) {
        context.observer.note("time limit",
                              fmt::format("{} names no time limit; its submissions call for {}, and -t sets another",
                                          prepared.problem->name, describe(prepared.limits.cpu)));
    }
    if (prepared.cases.empty() && !selection.none) refuse_empty(*prepared.problem, selection);
    return std::move(prepared);
}

CheckedPreparation prepare_and_check(const JobContext& context, Problem problem, const Overrides& overrides) {
    return prepare_with(context, std::move(problem), overrides, {}, HashPolicy::check);
}

Problem with_all_cases(const JobContext& context, Problem problem) {
    for (const std::string& note : problem.notes) context.observer.note(note, note);
    Problem complete = run_recipe(context, std::move(problem), HashPolicy::reuse, {}).first;
    if (complete.cases().empty()) refuse_empty(complete, {});
    return complete;
}

}  // namespace judge
