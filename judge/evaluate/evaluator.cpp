#include "evaluate/evaluator.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/escape.h"
#include "evaluate/diagnosis.h"
#include "evaluate/fairness.h"
#include "evaluate/named_files.h"
#include "evaluate/tasks/task.h"

namespace judge {
namespace {

/// The problem's own folder, and wherever else its answers are: generated cases may be in the cache.
std::vector<fs::path> folders_with_answers(const PreparedProblem& prepared) {
    std::set<std::string> folders{prepared.problem->origin.folder};
    const std::string inside = prepared.problem->origin.folder / "";
    for (const Case* test : prepared.cases) {
        if (!test->answer.empty() && !test->answer.starts_with(inside))
            folders.insert(test->answer.substr(0, test->answer.rfind('/')));
    }
    return {folders.begin(), folders.end()};
}

/// Copies, since a program may well write to what it finds. Returns their size.
Bytes provide_files(const CaseRun& run) {
    const fs::path& files = run.test.settings->files;
    if (files.empty() && run.named_files.empty()) return {};
    const fs::path& scratch = run.worker.runner().fresh_scratch(Role::solution);
    const Bytes copied = files.empty() ? Bytes() : copy_files(files, scratch);
    return {copied.count + provide_named_inputs(run.named_files, run.input.path, scratch).count};
}

CaseResult result_of(const CaseRun& run, const Ruling& ruling, const Outcome& outcome, Evidence evidence) {
    constexpr std::size_t kErrorsShown = 2048;
    CaseResult result{run.test.name, ruling.verdict, outcome.cpu, outcome.wall, outcome.memory, ruling.message};
    if (ruling.verdict == Verdict::AC) return result;
    evidence.input = StreamStart::of_file(run.input.descriptor.get());
    evidence.description = run.test.description;
    evidence.hint = ruling.hint;
    const std::string_view errors = outcome.error_output;
    if (run.solution.sanitized && ruling.verdict == Verdict::RTE) evidence.diagnosis = diagnose(errors);
    if (const std::optional<Diagnosis>& found = evidence.diagnosis) {
        result.message = printable(found->finding + (found->place.empty() ? "" : " at " + found->place));
    } else {
        evidence.error_output =
            run.solution.with_own_paths(errors.substr(errors.size() - std::min(errors.size(), kErrorsShown)));
    }
    result.evidence = std::make_shared<Evidence>(std::move(evidence));
    return result;
}

}  // namespace

Evaluator::Evaluator(const PreparedProblem& prepared, const Program& solution, Observer& observer,
                     EvaluatorOptions options)
    : prepared_(prepared),
      solution_(solution),
      observer_(observer),
      options_(std::move(options)),
      limits_(solution.sanitized ? limits_under_sanitizers(prepared.limits) : prepared.limits),
      command_(solution.confined_command(limits_, folders_with_answers(prepared))),
      named_files_(named_files_for(prepared.problem->task, solution.source)) {}

Evaluator::Attempt Evaluator::judge(Worker& worker, const Case& test) const {
    Attempt attempt;
    run_fairly(worker, limits_, [&](double grace) {
        attempt = judge_once(worker, test, std::max(grace, options_.grace));
        return RunEnd{attempt.result.failed(), attempt.outcome};
    });
    return attempt;
}

Evaluator::Attempt Evaluator::judge_once(Worker& worker, const Case& test, double grace) const {
    CaseRun run{
        prepared_,    solution_,         test,
        worker,       observer_,         open_case_file(test.input, worker.private_folder() / "input", observer_),
        command_,     limits_,           limits_,
        named_files_, options_.dialogues};
    run.stop_limits.cpu = from_seconds(to_seconds(limits_.cpu) * grace);
    run.command.arguments = std::move(run.command.arguments) + test.settings->solution_arguments;
    run.command.provided = provide_files(run);
    TaskResult done = run_task(prepared_.problem->task.type, run);
    return {result_of(run, done.ruling, done.outcome, std::move(done.evidence)), std::move(done.outcome)};
}

}  // namespace judge
