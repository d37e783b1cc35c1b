#include "jobs/diff/diff.h"

#include "base/paths.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "jobs/diff/revision.h"
#include "package/lookup.h"
#include "prepare/prepare.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct DiffOptions {
    std::string old_solution;
    std::string new_solution;
    std::string cases;
    Strings only;
    double timing_seconds = 3;
    JudgingOptions judging;
    ReportOptions reports;
};

int run_diff(const DiffOptions& options) {
    CommandContext context(options.judging.workers, options.reports);
    const fs::path current = existing_program(options.new_solution, "solution");
    const TemporaryFolder spare;
    const fs::path old = find_old_solution(options.old_solution, current, spare.path(), "solution");
    auto [problem, part] = find_cases_for(current, options.cases, context.toolchain.cache());
    add_old_variant(problem, old, current, spare.path());
    const PreparedProblem prepared =
        prepare(context.job, std::move(problem), options.judging.overrides, {part, options.only});
    const DiffResult diff = diff_solutions(context.job, prepared, old, current, from_seconds(options.timing_seconds));

    write_report_files(options.reports, {.runs = {diff.before, diff.after}});
    context.console.print(render_diff(diff, context.console.style()));
    for (const RunResult* run : {&diff.before, &diff.after}) {
        if (run->verdict() == Verdict::JE)
            throw Error("on {}, {}", run->deciding_case()->name, run->deciding_case()->message_and_hint());
    }
    context.console.print(render_regressions(diff, context.console.style()));
    return diff.regressions().empty() ? 0 : 1;
}

}  // namespace

Action define_diff(CLI::App& command) {
    const auto options = std::make_shared<DiffOptions>();
    command.add_option("OLD", options->old_solution, "a solution, a git revision of NEW, or REVISION:PATH")->required();
    command.add_option("NEW", options->new_solution, "a solution")->required();
    command.add_option("CASES", options->cases, "as for `judge test`");
    add_only_option(command, options->only);
    add_seconds_option(command, options->timing_seconds, "about how long to time them");
    add_judging_options(command, options->judging);
    add_report_options(command, options->reports);
    command.footer(R"(The exit status is 1 for a new failure, a changed output where there is no answer,
or a clear slowdown.

Examples:
  judge diff old.cpp new.cpp secret_cards
  judge diff HEAD solution/secret_cards.cpp)");
    return [options] { return run_diff(*options); };
}

}  // namespace judge
