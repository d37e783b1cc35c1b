#include "base/encoding.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_files.h"
#include "report/file_formats.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct MergeOptions {
    Strings saved_reports;
    ReportOptions reports;
};

int run_report(const MergeOptions& options) {
    check_report_files(options.reports);
    std::vector<SavedReport> saved;
    for (const std::string& file : options.saved_reports)
        saved.push_back({file, read_json(read_text(file, mebibytes(1024)), file)});
    const Report report = merge(std::move(saved));
    Console console(claims_stdout(options.reports));
    console.print(render_report(report, console.style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

}  // namespace

Action define_report(CLI::App& command) {
    const auto options = std::make_shared<MergeOptions>();
    command.add_option("JSON", options->saved_reports, "reports that --json wrote")->required()->take_all();
    add_report_options(command, options->reports);
    command.footer(R"(Shards become what a whole run would have given, with its exit status.

Examples:
  judge report shard-*.json --html report.html)");
    return [options] { return run_report(*options); };
}

}  // namespace judge
