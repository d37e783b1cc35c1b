#include "jobs/format/format.h"

#include "base/escape.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/statement_option.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct FormatPrinter final : Printer<FormatObserver> {
    using Printer::Printer;

    void format_known(const std::string& text) override { print(printable_lines(text)); }
};

int run_format(CommandOptions<FormatRequest> options) {
    FormatRequest& request = options.request;
    if (request.large && !request.example) throw Error("--large goes with --example SEED");
    if ((request.save ? 1 : 0) + (request.example ? 1 : 0) + (request.check.empty() ? 0 : 1) > 1)
        throw Error("--save, --example and --check each do a job of their own; give one");
    const PastedStatement pasted(request.statement, fs::is_directory(request.cases) ? request.cases : "");
    CommandContext context(options.judging.workers);
    FormatPrinter printer(context.console);
    const auto [example, checked, misfits] = work_with_format(context.job, request, printer);
    if (example) context.console.print(*example);
    if (checked) context.console.say(render_checked_input(*checked));
    // These go to stderr, so that stdout has only the format.
    for (const std::string& line : misfits) print_error(line);
    return misfits.empty() && !(checked && checked->misfit) ? 0 : 1;
}

}  // namespace

Action define_format(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<FormatRequest>>();
    FormatRequest& request = options->request;
    command.add_option("CASES", request.cases, "a problem's name, a folder of cases or a .format file");
    command.add_option("RANGES", request.ranges, "narrow the format for --example and --check, as in n=1..5")
        ->take_all();
    add_statement_option(command, request.statement);
    command.add_flag("--save", request.save, "write the inferred format as input.format");
    add_value(command, "--example", "SEED", request.example, "print that seed's input",
              whole_number_from(0, INT64_MAX));
    command.add_flag("--large", request.large, "with --example: an input at the bounds");
    add_value(command, "--check", "INPUT", request.check, "say whether this input fits, to the last space");
    add_value(command, "--validator", "PROGRAM", request.overrides.validator,
              "corrects the guesses of an inferred format");
    add_worker_options(command, options->judging.workers);
    command.footer(R"(It prints the stored format and checks every case against it, or else infers one from
the statement and the cases. A format validates, generates and guides shrinking.
The exit status is 1 if a case, or the input of --check, does not fit.

Examples:
  judge format --statement problem.html --save
  judge format secret_cards --example 7
  judge format input.format --check big.in)");
    return [options] { return run_format(*options); };
}

}  // namespace judge
