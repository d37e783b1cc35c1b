#include "prepare/prepare.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/glob.h"
#include "base/paths.h"
#include "corpus/generation.h"
#include "package/sample_dialogues.h"

namespace judge {
namespace {

/// A case of the recipe that was not made stays in the tree for its name, with no files.
void put_in_files(Group& group, const Recipe& recipe, std::map<std::string, Case>& made) {
    for (Case& test : group.cases) {
        if (const auto found = made.find(test.name); found != made.end()) {
            test = std::move(found->second);
        } else if (recipe.cases.contains(test.name)) {
            test.input = test.answer = "";
        }
    }
    for (Group& inner : group.groups) put_in_files(inner, recipe, made);
}

/// Where no stored hashes stand for them, these decide what the cases are.
std::set<fs::path> ingredients_of_recipe(const Toolchain& toolchain, const Problem& problem) {
    const Recipe& recipe = problem.recipe.value();
    if (!recipe.is_other_tools() || recipe.cases.empty()) return {};
    std::set<fs::path> programs{problem.programs.reference};
    programs.insert(problem.programs.graders.begin(), problem.programs.graders.end());
    for (const auto& [name, call] : recipe.cases) programs.insert(call.generator);
    std::set<fs::path> files;
    for (const fs::path& program : programs) {
        if (is_there(program)) files.merge(toolchain.files_of(program));
    }
    for (const auto& [name, file] : recipe.generator_files) {
        if (fs::is_regular_file(file)) files.insert(file);
    }
    return files;
}

/// Returns the problem with the files of the selected cases, and the faults that were found.
std::pair<Problem, Strings> run_recipe(const JobContext& context, Problem given, HashPolicy policy,
                                       const CaseSelection& selection) {
    Problem problem = with_recipes_headers(context.toolchain.cache(), std::move(given));
    if (!problem.recipe || selection.none) return {std::move(problem), Strings()};
    const auto is_wanted = [&](const std::string& name) { return selection.includes(name); };
    Generation generation =
        generate(context, problem, policy, {selection.is_all() ? nullptr : std::function(is_wanted)});
    if (policy == HashPolicy::reuse && !generation.faults.empty())
        throw Error("the corpus of {} cannot be completed: {}", problem.name, generation.faults.front());
    put_in_files(problem.root, *problem.recipe, generation.cases);
    problem.origin.holds.push_back(std::move(generation.in_cache.hold));
    for (const fs::path& file : ingredients_of_recipe(context.toolchain, problem))
        problem.origin.config_files.push_back(file);
    return {std::move(problem), std::move(generation.faults)};
}

/// The names of another tool's cases do not show their groups, so a pattern that matches no case may stand for those.
CaseSelection with_groups_spelt_out(CaseSelection selection, const Problem& problem) {
    if (problem.origin.layout != Layout::other_tool) return selection;
    const std::vector<const Case*> cases = problem.cases();
    Strings names;
    for (const std::string& pattern : selection.patterns) {
        if (std::ranges::any_of(cases, [&](const Case* test) { return covers(pattern, test->name); })) continue;
        for (const Group& group : problem.root.groups) {
            if (!covers(pattern, group.name)) continue;
            for (const Case& test : group.cases) names.push_back(test.name);
            if (group.scoring) names = std::move(names) + group.scoring->shared_cases;
        }
    }
    selection.patterns = std::move(selection.patterns) + names;
    return selection;
}

Strings doubts_about(const InferredLimit& inferred, const Problem& problem) {
    Strings doubts;
    if (!inferred.failed.empty())
        doubts.push_back(
            fmt::format("the time limit takes no account of what failed: {}", joined(inferred.failed, ", ")));
    if (!inferred.limit) {
        doubts.push_back(
            fmt::format("{} names no time limit, and no submission could be timed; it is {}, and -t sets another",
                        problem.name, describe(Limits().cpu)));
    }
    return doubts;
}

CheckedPreparation prepare_with(const JobContext& context, Problem flagged, const CaseSelection& selection,
                                HashPolicy policy, MissingLimit missing_limit) {
    const std::optional<TimeRule> rule = flagged.limits.time ? std::nullopt : flagged.limits.time_rule;
    const bool tries_least = rule && missing_limit == MissingLimit::try_least && !selection.is_all();
    // An inferred limit must not depend on which cases are run.
    const bool infers_limit = rule && !tries_least;
    auto [complete, faults] =
        run_recipe(context, std::move(flagged), policy, infers_limit ? CaseSelection() : selection);
    const auto problem = std::make_shared<const Problem>(std::move(complete));
    const StatedLimits& stated = problem->limits;
    CheckedPreparation result{{.problem = problem,
                               .cases = problem->cases(),
                               .jury = build_jury(context.toolchain, *problem),
                               .limits = {stated.time.value_or(Limits().cpu), stated.memory, stated.output},
                               .has_least_time_limit = tries_least,
                               .keeps_bytes = policy == HashPolicy::check && problem->is_package()},
                              std::move(faults)};
    PreparedProblem& prepared = result.prepared;
    std::erase_if(prepared.cases, [](const Case* test) { return test->input.empty(); });
    if (tries_least) prepared.limits.cpu = std::min(rule->step, Limits().cpu);
    if (infers_limit) {
        result.inferred = infer_time_limit(context, prepared, policy == HashPolicy::reuse);
        result.timing_doubts = doubts_about(result.inferred, *problem);
        prepared.limits.cpu = result.inferred.limit.value_or(prepared.limits.cpu);
    }
    std::erase_if(prepared.cases, [&](const Case* test) { return !selection.includes(test->name); });
    return result;
}

Problem without_jury(Problem problem) {
    problem.programs.checkers.clear();
    problem.programs.interactor.reset();
    problem.programs.score_grader.clear();
    problem.missing_programs.clear();
    if (problem.task.has_interactor()) problem.task.type = TaskType::batch;
    return problem;
}

void pass_on(const Strings& notes, Observer& observer) {
    for (const std::string& note : notes) observer.note(note, note);
}

void refuse_if_incomplete(const Problem& problem, std::string_view or_else) {
    if (problem.missing_cases.empty()) return;
    throw Error("{}{}{}", problem.is_package() ? fmt::format("in {}, ", problem.origin.folder) : "",
                problem.missing_cases, or_else);
}

[[noreturn]] void refuse_empty(const Problem& problem, const CaseSelection& selection) {
    if (!problem.has_cases() && !problem.recipe && problem.programs.interactor) {
        throw Error("no cases in {}; write one as an input for {}, such as {}", problem.origin.folder,
                    problem.programs.interactor->path, problem.origin.folder / "1.in");
    }
    if (selection.is_all()) throw Error("no cases in {}: its plan makes none", problem.origin.folder);
    const std::vector<const Case*> cases = problem.cases();
    throw Error("none of the cases in {} matches {}{}",
                problem.origin.is_unpacked ? fs::path(problem.name) : problem.origin.folder,
                selection.patterns.empty() ? selection.part : "--only " + selection.patterns.front(),
                cases.empty() ? "" : "; they have names such as " + cases.front()->name);
}

}  // namespace

bool CaseSelection::includes(const std::string& case_name) const {
    const auto matches = [&](const std::string& pattern) { return covers(pattern, case_name); };
    return !none && (part.empty() || is_within(case_name, part)) &&
           (patterns.empty() || std::ranges::any_of(patterns, matches));
}

Problem as_asked_for(Problem problem, const Overrides& overrides) {
    if (problem.examples && (!overrides.interactor.empty() || !overrides.graders.empty()))
        throw Error("--grader and --interactor have no say here: the >>> examples themselves call the solution");
    return without_sample_dialogues(with_overrides(std::move(problem), overrides));
}

PreparedProblem prepare(const JobContext& context, Problem given, const Overrides& overrides,
                        const CaseSelection& selection, MissingLimit missing_limit) {
    Problem problem = as_asked_for(std::move(given), overrides);
    if (selection.is_all()) refuse_if_incomplete(problem, "; --only runs those that are there");
    pass_on(problem.notes, context.observer);
    const CaseSelection by_cases = with_groups_spelt_out(selection, problem);
    CheckedPreparation done = prepare_with(context, std::move(problem), by_cases, HashPolicy::reuse, missing_limit);
    PreparedProblem& prepared = done.prepared;
    if (prepared.cases.empty() && !selection.none) refuse_empty(*prepared.problem, selection);
    const std::string& name = prepared.problem->name;
    const std::string limit = describe(prepared.limits.cpu);
    if (prepared.has_least_time_limit) {
        pass_on({fmt::format("{} names no time limit; it is at least {}, and is worked out if a case needs more", name,
                             limit)},
                context.observer);
    } else if (done.inferred.limit) {
        context.observer.note(
            "time limit",
            fmt::format("{} names no time limit; its submissions call for {}, and -t sets another", name, limit));
    }
    pass_on(done.timing_doubts, context.observer);
    return std::move(prepared);
}

PreparedProblem prepare_without_jury(const JobContext& context, Problem problem, const CaseSelection& selection) {
    // The jury decides which solutions count towards a time limit that has to be inferred, and makes some answers.
    const bool infers_limit = !problem.limits.time && problem.limits.time_rule;
    const bool needs_jury = !problem.lacks_interactor() && (infers_limit || (problem.recipe && !selection.none));
    const PreparedProblem judged =
        prepare(context, needs_jury ? std::move(problem) : without_jury(std::move(problem)), {}, selection);
    Problem single = without_jury(*judged.problem);
    single.task.most_passes = 1;
    return {.problem = std::make_shared<const Problem>(std::move(single)),
            .cases = {},
            .jury = {},
            .limits = judged.limits};
}

bool must_infer_after(const PreparedProblem& prepared, const RunResult& run) {
    return prepared.has_least_time_limit && std::ranges::count(run.cases, Verdict::TLE, &CaseResult::verdict) > 0;
}

CheckedPreparation prepare_and_check(const JobContext& context, Problem problem, const Overrides& overrides) {
    // In a package that is one fault among others, but here nothing could be checked.
    if (!problem.is_package()) refuse_if_incomplete(problem, "");
    return prepare_with(context, as_asked_for(std::move(problem), overrides), {}, HashPolicy::check,
                        MissingLimit::infer);
}

Problem with_all_cases(const JobContext& context, Problem problem) {
    refuse_if_incomplete(problem, "");
    pass_on(problem.notes + problem.setter_notes + problem.faults, context.observer);
    Problem complete = run_recipe(context, std::move(problem), HashPolicy::reuse, {}).first;
    if (complete.cases().empty()) refuse_empty(complete, {});
    return complete;
}

}  // namespace judge
