#include "jobs/export/export.h"

#include "cli/command_context.h"
#include "cli/commands.h"
#include "report/terminal.h"

namespace judge {
namespace {

int run_export(const CommandOptions<ExportRequest>& options) {
    CommandContext context(options.judging.workers);
    context.console.say(render_export(export_package(context.job, options.request)));
    return 0;
}

}  // namespace

Action define_export(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<ExportRequest>>();
    ExportRequest& request = options->request;
    command.add_option("PROBLEM", request.problem, "a name, a package or its zip")->required();
    add_value(command, "-o,--output", "ZIP", request.output, "where to write it (default: PROBLEM.zip)");
    add_choice(
        command, "--format", {"legacy", "2025-09"},
        [&request](std::size_t place) { request.format = static_cast<PackageFormat>(place); },
        "the version of the package format (default: 2025-09)");
    add_worker_options(command, options->judging.workers);
    command.footer(R"(Kattis's problemtools and DOMjudge need the legacy format.

Examples:
  judge export secret_cards -o cards.zip
  judge export gamesmanship --format legacy)");
    return [options] { return run_export(*options); };
}

}  // namespace judge
