#include "cli/test.h"

#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/verbose.h"
#include "package/lookup.h"
#include "prepare/job_hash.h"
#include "prepare/prepare.h"
#include "report/terminal.h"

namespace judge {
namespace {

/// Nothing if it has to be run again, with the time limit inferred.
std::optional<Report> judge_own_share(CommandContext& context, const TestOptions& options, const fs::path& solution,
                                      MissingLimit missing_limit) {
    auto [problem, part] = find_cases_for(solution, options.cases, context.toolchain.cache());
    const PreparedProblem prepared =
        prepare(context.job, std::move(problem), options.judging.overrides, {part, options.only}, missing_limit);

    Report report{.shard = options.shard};
    if (options.shard.count > 1) {
        Strings flags{options.mode.sanitized ? "--debug" : "", options.fail_fast ? "--fail-fast" : ""};
        if (options.mode.local) flags.emplace_back("--local");
        report.shard.job = job_hash(context.toolchain, options.judging.as_typed + flags, {prepared.problem.get(), 1},
                                    prepared.cases, {solution});
        report.shard.fails_fast = options.fail_fast;
    }
    const bool is_divided = options.shard.count > 1 && !prepared.jury.score_grader;
    if (options.shard.count > 1 && !is_divided)
        context.console.note("shards", "only the problem's own grader can score a run, so shard 1 runs every case");
    std::vector<const Case*> own;
    for (std::size_t i = 0; i < prepared.cases.size(); ++i) {
        if (options.shard.takes(is_divided ? i : 0)) own.push_back(prepared.cases[i]);
    }
    RunResult& run = report.runs.emplace_back(evaluate(context.job, prepared.with_cases(std::move(own)), solution,
                                                       evaluation_options(options, prepared, context.console)));
    if (run.score && is_divided) run.groups_to_score = {prepared.problem, &prepared.problem->root};
    if (is_divided || !options.shard.takes(0)) run.score.reset();
    if (must_infer_after(prepared, run)) return std::nullopt;
    return report;
}

int run_test(const TestOptions& options) {
    if (options.each) return test_each(options);
    const fs::path solution = existing_program(options.solution, "solution");
    if (options.watch && options.shard.count > 1)
        throw Error("--watch runs on one machine, so it does not go with --shard");
    if (options.watch) watch(options, solution);

    CommandContext context(options.judging.workers, options.reports);
    context.workers.first().runner().scratch(Role::solution);  // Its launcher gets ready meanwhile.
    // The shards of a job must all have one limit.
    std::optional<Report> report;
    if (options.shard.count == 1) report = judge_own_share(context, options, solution, MissingLimit::try_least);
    if (!report) report = judge_own_share(context, options, solution, MissingLimit::infer).value();
    context.console.print(
        render_run(report->runs.front(), options.command_to_repeat(), options.style_on(context.console)));
    write_report_files(options.reports, *report);
    return report->exit_status();
}

}  // namespace

EvaluationOptions evaluation_options(const TestOptions& options, const PreparedProblem& prepared, Console& console) {
    EvaluationOptions how{.mode = options.mode, .finds_round = !options.each};
    if (options.verbose) show_every_case(how, prepared.jury.interactor.has_value(), console);
    how.stop_at = [fails_fast = options.fail_fast, is_trial = prepared.has_least_time_limit](const CaseResult& result) {
        return (fails_fast && result.failed()) || (is_trial && result.verdict == Verdict::TLE);
    };
    if (options.dialogues.empty()) return how;
    if (!prepared.jury.interactor)
        throw Error("--dialogues is for interactive problems, and {} has no interactor", prepared.problem->name);
    how.each_case.dialogues = resolved(options.dialogues);
    return how;
}

Action define_test(CLI::App& command) {
    const auto options = std::make_shared<TestOptions>();
    command.add_option("SOLUTION", options->solution, "a source file, a folder of sources or an executable")
        ->required();
    command.add_option("CASES", options->cases, "a problem's name, a package, a folder, a zip or one input file");
    add_only_option(command, options->only);
    command.add_flag("--fail-fast", options->fail_fast, "stop at the first failure");
    command.add_flag("--watch", options->watch, "run again at every save, last failures first");
    add_shard_option(command, options->shard);
    command.add_flag("--each", options->each, "SOLUTION is a folder, and each program in it gets a row of a table");
    command.add_flag("-v,--verbose", options->verbose, "show each case's whole output and stderr, and all warnings");
    command.add_flag("--local", options->mode.local, "build with the local flags, such as -DLOCAL, as `run` does");
    add_debug_option(command, options->mode.sanitized);
    add_value(command, "--dialogues", "FOLDER", options->dialogues, "save the whole of each interactive run there");
    add_judging_options(command, options->judging);
    add_report_options(command, options->reports);
    command.footer(R"(Without CASES, it takes the solution's own problem, else test/ or tests/ beside it,
else its own folder.

Examples:
  judge test mine.cpp secret_cards
  judge test a.py tests.zip -t 3 -e 1e-6
  judge test a.cpp --only 'sample*' --debug
  judge test --each class tests --csv marks.csv)");
    return [options] { return run_test(*options); };
}

}  // namespace judge
