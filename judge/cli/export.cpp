#include "jobs/export/export.h"

#include <algorithm>
#include <string_view>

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

/// A zip has the names of its files as plain text.
bool is_zip_of_package(const fs::path& file) {
    constexpr std::string_view kName = "problem.yaml";
    if (read_start(file, Bytes{2}) != "PK") return false;
    bool found = false;
    std::string window;
    read_in_pieces(file, [&](std::string_view bytes) {
        found = found || contains(window.append(bytes), kName);
        window.erase(0, window.size() - std::min(window.size(), kName.size()));
    });
    return found;
}

int run_export(const ExportOptions& options) {
    CommandContext context(options.workers);
    Problem problem = std::move(find_problems({options.problem}, context.toolchain.cache()).front());
    const fs::path zip = options.output.empty() ? problem.name + ".zip" : options.output;
    if (fs::exists(zip)) {
        if (!read_start(zip, Bytes{1}).empty() && !is_zip_of_package(zip))
            throw Error("{} is no zip of a package, and would be lost; name another file with -o", zip);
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
