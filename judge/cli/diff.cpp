#include "jobs/diff/diff.h"

#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/statement_option.h"
#include "report/terminal.h"

namespace judge {
namespace {

int run_diff(CommandOptions<DiffRequest> options) {
    const PastedStatement pasted(options.request.statement, fs::path(options.request.new_solution).parent_path());
    CommandContext context(options.judging.workers, options.reports);
    const DiffResult diff = diff_solutions(context.job, options.request);
    write_report_files(options.reports, {.runs = {diff.before, diff.after}});
    context.console.print(render_diff(diff, context.console.style()));
    for (const RunResult* run : {&diff.before, &diff.after}) {
        if (run->verdict() == Verdict::JE)
            throw Error("on {}, {}", run->deciding_case()->name, run->deciding_case()->message_and_hint());
    }
    if (const auto found = diff.drawn ? diff.drawn->difference : std::nullopt; found && found->verdict == Verdict::JE)
        throw Error("on {}, {}", found->name, found->message_and_hint());
    context.console.say(render_regressions(diff, context.console.style()));
    return diff.regressions().empty() ? 0 : 1;
}

}  // namespace

Action define_diff(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<DiffRequest>>();
    DiffRequest& request = options->request;
    command.add_option("OLD", request.old_solution, "a solution, a git revision of NEW, or REVISION:PATH")->required();
    command.add_option("NEW", request.new_solution, "a solution")->required();
    command.add_option("CASES", request.cases, "as for `judge test`");
    add_only_option(command, request.only);
    add_statement_option(command, request.statement);
    add_seconds_option(command, request.timing_budget, "about how long to time them");
    add_judging_options(command, request.overrides, options->judging);
    add_report_options(command, options->reports);
    command.footer(R"(The exit status is 1 for a new failure, a changed output where there is no answer,
a worse score or a clear slowdown. With input.format or a statement, they are also compared on
new inputs, and timed at the bounds.

Examples:
  judge diff old.cpp new.cpp secret_cards
  judge diff HEAD solution/secret_cards.cpp)");
    return [options] { return run_diff(*options); };
}

}  // namespace judge
