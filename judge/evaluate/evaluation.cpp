#include "evaluate/evaluation.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "base/escape.h"
#include "evaluate/diagnosis.h"

namespace judge {
namespace {

/// Of each verdict, only so many of the earliest cases keep their evidence, whatever order they end in.
constexpr std::size_t kMostEvidence = 100;

std::vector<CaseResult> judge_all(const JobContext& context, const Evaluator& evaluator,
                                  const std::vector<const Case*>& cases,
                                  const std::function<bool(const CaseResult&)>& stop_at) {
    std::vector<CaseResult> results(cases.size());
    std::mutex mutex;
    std::map<Verdict, std::set<std::size_t>> with_evidence;
    context.for_each(evaluator.solution().source.filename(), cases.size(), [&](std::size_t index, Worker& worker) {
        const CaseResult& result = results[index] = evaluator.judge(worker, *cases[index]).result;
        const bool last = stop_at && stop_at(result);
        if (!result.evidence) return !last;
        const std::lock_guard lock(mutex);
        std::set<std::size_t>& kept = with_evidence[result.verdict];
        kept.insert(index);
        if (kept.size() > kMostEvidence) results[kept.extract(*kept.rbegin()).value()].evidence.reset();
        return !last;
    });
    // Which later cases got to run depends on the number of workers, so they are left out.
    const auto last = stop_at ? std::ranges::find_if(results, stop_at) : results.end();
    if (last != results.end()) results.erase(last + 1, results.end());
    return results;
}

}  // namespace

Build build_solution(const JobContext& context, const Problem& problem, const fs::path& source, bool sanitized) {
    context.observer.progress("compiling " + source.filename().native(), 0, 0);
    Build build = build_submission(context.toolchain, problem, solution_request(problem, source, sanitized));
    if (build.unsupported) throw Error("{}", build.diagnostics);
    return build;
}

RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const EvaluationOptions& options) {
    const Build build = build_solution(context, *prepared.problem, source, options.sanitized);
    return evaluate(context, prepared, source, build, options);
}

RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const Build& build, const EvaluationOptions& options) {
    RunResult run{.problem = prepared.problem->name, .solution = shown(source), .limits = prepared.limits};
    if (!build.program) {
        run.compile_error = build.diagnostics;
        run.cases_not_run = prepared.cases.size();
        return run;
    }
    const Program& solution = *build.program;
    const Evaluator evaluator(prepared, solution, context.observer, options.each_case);
    run.limits = evaluator.limits();
    if (solution.sanitized) {
        context.observer.note("debug",
                              fmt::format("under sanitizers the memory limit is lifted, and the time limit is {}",
                                          describe(run.limits.cpu)));
    } else if (options.sanitized) {
        context.observer.note("debug", fmt::format("{} has no debug build, so it runs as usual", source));
    }
    run.cases = judge_all(context, evaluator, prepared.cases, options.stop_at);
    run.cases_not_run = prepared.cases.size() - run.cases.size();

    const auto crash = std::ranges::find(run.cases, Verdict::RTE, &CaseResult::verdict);
    if (options.explain_crash && crash != run.cases.end()) {
        const Case& test = *prepared.cases[static_cast<std::size_t>(crash - run.cases.begin())];
        explain_crash(context, prepared, solution, test, *crash);
    }
    return run;
}

void explain_crash(const JobContext& context, const PreparedProblem& prepared, const Program& solution,
                   const Case& test, CaseResult& crash) {
    if (!solution.can_be_sanitized || solution.sanitized) return;
    context.observer.progress("explaining the crash", 0, 0);
    const Build build = context.toolchain.build(solution_request(*prepared.problem, solution.source, true));
    Evidence& evidence = *crash.evidence;
    if (!build.program) {
        evidence.hint = "the crash could not be located, as this compiler cannot build with sanitizers";
        return;
    }
    const Evaluator sanitized(prepared, *build.program, context.observer);
    evidence.diagnosis = diagnose(sanitized.judge(context.workers.first(), test).outcome.error_output);
    if (evidence.diagnosis && !evidence.diagnosis->place.empty())
        crash.message += " at " + printable(evidence.diagnosis->place);
}

}  // namespace judge
