#include "cli/test.h"

#include <string>
#include <vector>

#include "base/paths.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "cli/report_files.h"
#include "evaluate/evaluation.h"
#include "report/terminal.h"

namespace judge {
namespace {

/// Keeps the shard's own cases, and returns it with the hash of the whole job.
Shard take_shard(const Options& options, const JobContext& context, const fs::path& solution, Problem& problem) {
    Shard shard = options.shard;
    if (shard.count == 1) return shard;
    shard.fails_fast = options.fail_fast;
    shard.job = job_hash(context, options, {&problem, 1}, {solution});
    std::vector<Case> own;
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        if (shard.takes(i)) own.push_back(std::move(problem.cases[i]));
    }
    problem.cases = std::move(own);
    return shard;
}

}  // namespace

EvaluationOptions evaluation_options(const Options& options, const Docket& docket) {
    EvaluationOptions how{.sanitized = options.debug};
    if (options.fail_fast) how.stop_at = &CaseResult::failed;
    if (options.dialogues.empty()) return how;
    if (!docket.jury.interactor)
        throw Error("--dialogues is for interactive problems, and {} has no interactor", docket.problem.name);
    how.dialogues = resolved(options.dialogues);
    return how;
}

std::string command_to_repeat(const Options& options) {
    return repeatable({"test", options.solution, options.cases, options.debug ? "--debug" : ""}, options);
}

int run_test(const Options& options) {
    check_report_files(options.reports);
    const fs::path solution = existing_program(options.solution, "solution");
    if (options.watch && options.shard.count > 1)
        throw Error("--watch runs on one machine, so it does not go with --shard");
    if (options.watch) watch(options, solution);

    CommandContext bench(options);
    bench.context().workers.first().solution_sandbox();  // Its launcher gets ready meanwhile.
    Docket docket = prepare_docket(bench.context(), options, solution);
    Report report{.shard = take_shard(options, bench.context(), solution, docket.problem)};
    report.runs.push_back(
        evaluate(bench.context(), docket.problem, docket.jury, solution, evaluation_options(options, docket)));
    bench.console().print(render_run(report.runs.front(), command_to_repeat(options), bench.console().style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

}  // namespace judge
