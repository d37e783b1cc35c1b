#include <string>
#include <vector>

#include "base/encoding.h"
#include "base/escape.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/report_files.h"
#include "report/saved.h"
#include "report/terminal.h"

namespace judge {

int run_report(const Options& options) {
    check_report_files(options.reports);
    std::vector<SavedReport> saved;
    for (const std::string& file : options.saved_reports)
        saved.push_back({file, read_json(read_text(file, mebibytes(1024)), file)});
    const Report report = merge(std::move(saved));

    Console console(claims_stdout(options.reports));
    const Style& style = console.style();
    for (const RunResult& run : report.runs) {
        if (&run != report.runs.data()) console.print("\n");
        console.print(style.bold(printable(run.solution + " on " + run.problem)) + '\n' + render_run(run, "", style));
    }
    for (const Verification& verification : report.verifications)
        console.print(render_verification(verification, style) + '\n');
    if (!report.verifications.empty()) console.print(render_conclusion(report.verifications, style));
    write_report_files(options.reports, report);
    return report.exit_status();
}

}  // namespace judge
