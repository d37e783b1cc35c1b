#include "export/export.h"

#include "base/escape.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "package/lookup.h"

namespace judge {
namespace {

struct ExportOptions {
    std::string problem;
    std::string output;
    PackageFormat format = PackageFormat::current;
    WorkerOptions workers;
};

int run_export(const ExportOptions& options) {
    CommandContext context(options.workers);
    Problem problem = std::move(find_problems({options.problem}, context.toolchain.cache()).front());
    const fs::path zip = options.output.empty() ? problem.name + ".zip" : options.output;
    if (fs::exists(zip)) {
        const std::string start = read_start(zip, Bytes{2});
        if (!start.empty() && start != "PK")
            throw Error("{} is no zip, and would be lost; name another file with -o", zip);
        if (fs::exists(options.problem) && fs::equivalent(zip, options.problem))
            throw Error("{} is what is being exported; name another file with -o", zip);
    }
    const std::size_t cases = export_package(context.job, std::move(problem), options.format, zip);
    context.console.print(fmt::format("wrote {}: {}, {}\n", printable(shown(zip)), counted(cases, "case"),
                                      describe(Bytes{fs::file_size(zip)})));
    return 0;
}

}  // namespace

Action define_export(CLI::App& command) {
    const auto options = std::make_shared<ExportOptions>();
    command.add_option("PROBLEM", options->problem, "a name, a package or its zip")->required();
    add_value(command, "-o,--output", "ZIP", options->output, "where to write it (default: PROBLEM.zip)");
    add_choice(
        command, "--format", {"legacy", "2025-09"},
        [options](std::size_t place) { options->format = static_cast<PackageFormat>(place); },
        "the version of the package format (default: 2025-09)");
    add_worker_options(command, options->workers);
    command.footer(R"(Kattis's problemtools takes the legacy format only.

Examples:
  judge export secret_cards -o cards.zip
  judge export gamesmanship --format legacy)");
    return [options] { return run_export(*options); };
}

}  // namespace judge
