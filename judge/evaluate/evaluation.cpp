#include "evaluate/evaluation.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

#include "base/escape.h"
#include "base/interrupt.h"
#include "evaluate/diagnosis.h"
#include "evaluate/evaluator.h"
#include "evaluate/run_lock.h"

namespace judge {
namespace {

/// Runs that share caches and cores slow each other down. One that has company may therefore go on to this multiple
/// of its limit; if it ends by then, its TLE is in doubt.
constexpr double kGrace = 1.5;

/// For each verdict.
constexpr std::size_t kMostEvidence = 100;

CaseResult judge_fairly(const Evaluator& trial, Worker& worker, const Case& test, Crowd& crowd, double grace) {
    std::optional<Evaluator::Attempt> attempt;
    bool in_doubt = false;
    {
        const Crowd::Place place(crowd, false);
        const int resumed_before = times_resumed();
        attempt = trial.judge(worker, test, grace);
        const Outcome& outcome = attempt->outcome;
        const bool idle = outcome.ending == Ending::wall_limit;
        const bool starved = idle && outcome.cpu + outcome.asleep < trial.limits().wall();
        const bool close = (!idle && outcome.ending != Ending::cpu_limit) || starved;
        in_doubt = (attempt->result.verdict == Verdict::TLE && close && place.had_company()) ||
                   (attempt->result.verdict != Verdict::AC && times_resumed() != resumed_before);
    }
    if (in_doubt) {
        const Crowd::Place place(crowd, true);
        attempt = trial.judge(worker, test);
    }
    return std::move(attempt->result);
}

/// Keeps evidence for the earliest cases of each verdict only, whatever order they end in.
class Ledger {
public:
    explicit Ledger(std::size_t size) : results_(size) {}

    void enter(std::size_t index, CaseResult result) {
        const std::lock_guard lock(mutex_);
        results_[index] = std::move(result);
        if (!results_[index].evidence) return;
        std::set<std::size_t>& kept = with_evidence_[results_[index].verdict];
        kept.insert(index);
        if (kept.size() > kMostEvidence) results_[kept.extract(*kept.rbegin()).value()].evidence.reset();
    }

    std::vector<CaseResult> close() { return std::move(results_); }

private:
    std::mutex mutex_;
    std::vector<CaseResult> results_;
    std::map<Verdict, std::set<std::size_t>> with_evidence_;
};

std::vector<CaseResult> judge_all(const JobContext& context, const Evaluator& trial, const std::vector<Case>& cases,
                                  const EvaluationOptions& options) {
    const auto& stop_at = options.stop_at;
    const double grace = std::max(options.grace, std::min(context.workers.size(), cases.size()) > 1 ? kGrace : 1);
    const std::string activity = trial.solution().source.filename();
    Ledger ledger(cases.size());
    Crowd crowd;
    std::atomic<std::size_t> done = 0;
    context.observer.progress(activity, 0, cases.size());
    context.workers.for_each(cases.size(), [&](std::size_t index, Worker& worker) {
        CaseResult result = judge_fairly(trial, worker, cases[index], crowd, grace);
        const bool last = stop_at && stop_at(result);
        ledger.enter(index, std::move(result));
        context.observer.progress(activity, ++done, cases.size());
        return !last;
    });
    // Which later cases got to run depends on the number of workers, so they are left out.
    std::vector<CaseResult> results = ledger.close();
    const auto last = stop_at ? std::ranges::find_if(results, stop_at) : results.end();
    if (last != results.end()) results.erase(last + 1, results.end());
    return results;
}

}  // namespace

void explain_crash(const JobContext& context, const Problem& problem, const Jury& jury, const Program& solution,
                   const std::function<Outcome(const Evaluator&)>& rerun, CaseResult& crash) {
    if (!solution.can_be_sanitized || solution.sanitized) return;
    context.observer.progress("explaining the crash", 0, 0);
    BuildRequest request = solution_request(problem, solution.source);
    request.sanitized = true;
    const Build build = context.toolchain.build(request);
    Evidence& evidence = *crash.evidence;
    if (!build.program) {
        evidence.hint = "the crash could not be located, as this compiler cannot build with sanitizers";
        return;
    }
    const Evaluator trial(problem, jury, *build.program, limits_under_sanitizers(problem.limits), context.observer);
    evidence.diagnosis = diagnose(rerun(trial).error_output);
    if (evidence.diagnosis && !evidence.diagnosis->place.empty())
        crash.message += " at " + printable(evidence.diagnosis->place);
}

RunResult evaluate(const JobContext& context, const Problem& problem, const Jury& jury, const fs::path& source,
                   const EvaluationOptions& options) {
    context.observer.progress("compiling " + source.filename().native(), 0, 0);
    BuildRequest request = solution_request(problem, source);
    request.sanitized = options.sanitized;
    const Build build = context.toolchain.build(request);
    if (build.unsupported) throw Error("{}", build.diagnostics);
    return evaluate(context, problem, jury, source, build, options);
}

RunResult evaluate(const JobContext& context, const Problem& problem, const Jury& jury, const fs::path& source,
                   const Build& build, const EvaluationOptions& options) {
    RunResult run{.problem = problem.name, .solution = shown(source), .limits = problem.limits};
    if (!build.program) {
        run.compile_error = build.diagnostics;
        run.cases_not_run = problem.cases.size();
        return run;
    }
    const Program& solution = *build.program;
    if (solution.sanitized) {
        run.limits = limits_under_sanitizers(run.limits);
        context.observer.note("debug",
                              fmt::format("under sanitizers the memory limit is lifted, and the time limit is {}",
                                          describe(run.limits.cpu)));
    } else if (options.sanitized) {
        context.observer.note("debug", fmt::format("{} has no debug build, so it runs as usual", source));
    }
    Evaluator trial(problem, jury, solution, run.limits, context.observer);
    trial.save_dialogues_in(options.dialogues);
    run.cases = judge_all(context, trial, problem.cases, options);
    run.cases_not_run = problem.cases.size() - run.cases.size();
    if (const auto crash = std::ranges::find(run.cases, Verdict::RTE, &CaseResult::verdict);
        options.explain_crash && crash != run.cases.end()) {
        const Case& test = problem.cases[static_cast<std::size_t>(crash - run.cases.begin())];
        const auto rerun = [&](const Evaluator& sanitized) {
            return sanitized.judge(context.workers.first(), test).outcome;
        };
        explain_crash(context, problem, jury, solution, rerun, *crash);
    }
    return run;
}

}  // namespace judge
