#include "evaluate/evaluator.h"

#include <algorithm>
#include <set>
#include <utility>

#include "evaluate/examples/example_session.h"
#include "evaluate/explain/diagnosis.h"
#include "evaluate/explain/explanation.h"
#include "evaluate/fairness.h"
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

/// With no checker, the harness's own words stand for those of the default one.
Strings messages_found(const CaseRun& run, const Ruling& ruling, Strings sought) {
    const Jury& jury = run.prepared.jury;
    const std::string said =
        jury.interactor || !jury.checkers.empty() ? judge_message(run.worker.runner()) : ruling.message;
    std::erase_if(sought, [&](const std::string& message) { return !contains(said, message); });
    return sought;
}

Evaluator::Attempt attempt_from(const CaseRun& run, TaskResult done) {
    const auto& [ruling, outcome, evidence] = done;
    Evaluator::Attempt attempt{
        {run.test.name, ruling.verdict, outcome.cpu, outcome.wall, outcome.memory, ruling.message}};
    if (run.prepared.problem->is_scored()) attempt.result.credit = ruling.credit;
    if (ruling.verdict != Verdict::AC) {
        add_evidence(run, done, attempt.result);
    } else if (!ruling.hint.empty()) {
        run.observer.note(ruling.hint, ruling.hint);
    }
    attempt.outcome = std::move(done.outcome);
    return attempt;
}

}  // namespace

Evaluator::Evaluator(const PreparedProblem& prepared, const Program& solution, Observer& observer,
                     EvaluatorOptions options)
    : prepared_(prepared),
      solution_(solution),
      observer_(observer),
      options_(std::move(options)),
      limits_(solution.mode.sanitized ? limits_under_sanitizers(prepared.limits) : prepared.limits),
      command_(solution.confined_command(limits_, folders_with_answers(prepared))),
      files_(prepared.jury.interactor ? ProgramFiles() : files_used_by(solution, prepared.problem->task)) {
    command_.may_write_files = prepared.problem->task.may_write_files || solution.mode.local;
    if (solution.mode.local) add_reopened_input(files_, observer);
    if (const auto& examples = prepared.problem->examples) examples_ = std::make_shared<ExampleSession>(*examples);
}

Limits Evaluator::limits_on(const Case& test) const {
    if (!test.settings->time_limit && !test.settings->memory_limit) return limits_;
    Limits own = prepared_.limits;
    own.cpu = test.settings->time_limit.value_or(own.cpu);
    own.memory = test.settings->memory_limit.value_or(own.memory);
    return solution_.mode.sanitized ? limits_under_sanitizers(own) : own;
}

Evaluator::Attempt Evaluator::judge(Worker& worker, const Case& test) const {
    const Limits limits = limits_on(test);
    Attempt attempt;
    run_fairly(worker, limits, [&](double grace) {
        attempt = judge_once(worker, test, limits, std::max(grace, options_.grace));
        return RunEnd{attempt.result.failed(), attempt.outcome};
    });
    return attempt;
}

CaseRun Evaluator::set_up(Worker& worker, const Case& test, const Limits& limits, double grace) const {
    CaseRun run{.prepared = prepared_,
                .solution = solution_,
                .test = test,
                .worker = worker,
                .observer = observer_,
                .input = prepared_.open(test.input, worker.private_folder() / "input", observer_),
                .command = command_,
                .limits = limits,
                .stop_limits = limits,
                .files = files_,
                .prompts = prompts_,
                .examples = examples_.get()};
    run.stop_limits.cpu = std::min(from_seconds(to_seconds(limits.cpu) * grace), options_.longest_run);
    if (limits.memory != limits_.memory) run.command.arguments = solution_.command(limits).arguments;
    run.command.arguments = std::move(run.command.arguments) + test.settings->solution_arguments;
    if (options_.copy_streams) run.command.copied = options_.copy_streams(test);
    return run;
}

Evaluator::Attempt Evaluator::run_live(Worker& worker, const Case& test, const LiveOptions& live) const {
    CaseRun run = set_up(worker, test, limits_on(test), 1);
    run.command.has_terminal = live.has_terminal;
    run.command.joins_streams = live.joins_streams;
    return attempt_from(run, examples_ ? examples_->run_case(run, false) : run_unchecked(run, live.input));
}

Evaluator::Attempt Evaluator::judge_once(Worker& worker, const Case& test, const Limits& limits, double grace) const {
    CaseRun run = set_up(worker, test, limits, grace);
    const Sink shown_dialogue = prepared_.jury.interactor ? std::exchange(run.command.copied.output, {}) : Sink();
    std::optional<PendingFile> saved;
    std::string unsaved;
    if (!options_.dialogues.empty()) saved.emplace(options_.dialogues / (test.name + ".interaction"));
    if (saved || shown_dialogue) {
        run.dialogue = [&](std::string_view lines) {
            if (shown_dialogue) shown_dialogue(lines);
            if (saved && unsaved.append(lines).size() >= 1 << 16) saved->write(std::exchange(unsaved, {}));
        };
    }

    // If the checker does not get to run, what it said of another case must not be found.
    const Strings& sought = options_.sought_messages;
    if (!sought.empty()) worker.runner().fresh_scratch(Role::jury);

    TaskResult done = run_passes(run);
    if (saved) {
        saved->write(unsaved);
        saved->commit();
    }
    Strings found = sought.empty() ? Strings() : messages_found(run, done.ruling, sought);
    Attempt attempt = attempt_from(run, std::move(done));
    attempt.result.messages_found = std::move(found);
    return attempt;
}

}  // namespace judge
