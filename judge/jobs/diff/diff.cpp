#include "jobs/diff/diff.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/paths.h"
#include "corpus/data_producer.h"
#include "evaluate/evaluation.h"
#include "evaluate/evaluator.h"
#include "jobs/diff/drawn_inputs.h"
#include "jobs/diff/timing.h"
#include "package/lookup.h"
#include "prepare/prepare.h"
#include "prepare/revision.h"

namespace judge {
namespace {

constexpr std::size_t kMostDifferencesKept = 100;

/// Returns the case with what `old` prints as its answer. If that fails this time, there is only a note.
std::optional<Case> answered_by(const PreparedProblem& prepared, const DataProducer& old, Case test, Worker& worker,
                                Observer& observer) {
    const CleanFile input = prepared.open(test.input, worker.private_folder() / "input", observer);
    test.answer = worker.private_folder() / "old output";
    PendingFile output(test.answer);
    if (const auto failure = old.failure_of_run(
            worker, test.settings->solution_arguments, input.path, [&] { return output.restart(); },
            test.settings->files)) {
        observer.note("old output", fmt::format("the outputs on {} are not compared: {}", test.name, *failure));
        return std::nullopt;
    }
    output.commit();
    return test;
}

/// On each case that has no answer and on which both ended well, runs them again, with the old solution's output in
/// the answer's place. A changed output stays UNCHECKED, since either may be the right one, and shows the difference.
void compare_outputs(const JobContext& context, const PreparedProblem& prepared, const fs::path& old_source,
                     const Program& current, DiffResult& diff) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < diff.after.cases.size(); ++i) {
        if (diff.before.cases[i].verdict == Verdict::UNCHECKED && diff.after.cases[i].verdict == Verdict::UNCHECKED)
            open.push_back(i);
    }
    if (open.empty()) return;
    const DataProducer old = DataProducer::reference(context.toolchain, *prepared.problem, old_source);
    const PreparedProblem without_checkers = prepared.without_checkers();
    const Evaluator compared(without_checkers, current, context.observer);
    const Evaluator checked(prepared, current, context.observer);
    std::mutex mutex;
    std::vector<std::size_t>& changed = diff.changed_outputs;
    context.for_each("comparing outputs", open.size(), [&](std::size_t place, Worker& worker) {
        const std::size_t index = open[place];
        const std::optional<Case> test = answered_by(prepared, old, *prepared.cases[index], worker, context.observer);
        if (!test) return true;
        CaseResult result = compared.judge(worker, *test).result;
        // A checker has a say only in whether two different outputs are equally good.
        if (result.verdict == Verdict::WA && !prepared.jury.checkers.empty() &&
            checked.judge(worker, *test).result.verdict == Verdict::AC)
            result.verdict = Verdict::AC;

        const std::lock_guard lock(mutex);
        if (result.verdict == Verdict::AC) {
            ++diff.same_outputs;
            return true;
        }
        if (result.verdict == Verdict::WA) {
            result.verdict = Verdict::UNCHECKED;
            result.message.insert(0, "differs from the old output: ");
            changed.insert(std::ranges::lower_bound(changed, index), index);
            if (changed.size() > kMostDifferencesKept && index != changed.front()) result.evidence.reset();
        }
        diff.after.cases[index] = std::move(result);
        return true;
    });
}

std::vector<const Case*> cases_to_time(const PreparedProblem& prepared, const DiffResult& runs, Duration budget) {
    constexpr std::size_t kMostTimedCases = 10;
    const auto cost = [&](std::size_t index) { return runs.before.cases[index].cpu + runs.after.cases[index].cpu; };
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < std::min(runs.before.cases.size(), runs.after.cases.size()); ++i) {
        if (!runs.before.cases[i].failed() && !runs.after.cases[i].failed()) chosen.push_back(i);
    }
    std::ranges::sort(chosen, std::greater(), cost);
    std::size_t count = 0;
    for (Duration total{}; count < std::min(chosen.size(), kMostTimedCases); ++count) {
        total += cost(chosen[count]);
        if (count > 0 && total * kLeastPairs > budget) break;
    }
    chosen.resize(count);
    std::ranges::sort(chosen);  // Going back to an earlier >>> example would run all before it again.
    std::vector<const Case*> cases;
    for (const std::size_t index : chosen) cases.push_back(prepared.cases[index]);
    return cases;
}

}  // namespace

DiffResult diff_solutions(const JobContext& context, const DiffRequest& request) {
    const fs::path after = existing_program(request.new_solution, "solution");
    const TemporaryFolder spare;
    const fs::path before = find_old_solution(request.old_solution, after, spare.path(), "solution");
    auto [problem, part] = find_cases_for(after, request.cases, context.toolchain.cache());
    add_old_variant(problem, before, after, spare.path());
    const std::optional<StatementFile> statement =
        statement_for(problem, after, request.statement, request.overrides, context.observer);
    const Overrides overrides =
        statement ? statement->added_to(request.overrides, context.observer) : request.overrides;
    const PreparedProblem prepared = prepare(context, std::move(problem), overrides, {part, request.only});
    prepared.require_verdicts();

    const Build old_build = build_solution(context, *prepared.problem, before);
    const Build new_build = build_solution(context, *prepared.problem, after);
    DiffResult runs{evaluate(context, prepared, before, old_build, {.explain_crash = false}),
                    evaluate(context, prepared, after, new_build, {})};
    if (!old_build.program || !new_build.program) return runs;
    compare_outputs(context, prepared, before, *new_build.program, runs);

    const std::array solutions{Evaluator(prepared, *old_build.program, context.observer),
                               Evaluator(prepared, *new_build.program, context.observer)};
    if (const std::vector<const Case*> cases = cases_to_time(prepared, runs, request.timing_budget); !cases.empty())
        runs.timing = time_in_turns(context, solutions, cases, request.timing_budget);
    // Where the old solution is known to be wrong, its outputs are nothing to go by.
    const auto is_wrong = [](const CaseResult& result) { return result.verdict == Verdict::WA; };
    if (runs.regressions().empty() && std::ranges::none_of(runs.before.cases, is_wrong) && part.empty() &&
        request.only.empty())
        runs.drawn = compare_on_drawn_inputs(context, prepared, solutions, statement ? &*statement : nullptr,
                                             request.timing_budget);
    return runs;
}

}  // namespace judge
