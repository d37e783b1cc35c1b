#include <string>

#include "base/paths.h"
#include "cli/bench.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "cli/report_files.h"
#include "evaluate/evaluation.h"
#include "report/terminal.h"

namespace judge {

int run_test(const Options& options) {
    check_report_files(options.reports);
    const fs::path solution = existing_program(options.solution, "solution");
    Bench bench(options);
    const Docket docket = prepare_docket(bench.workshop(), options, solution);

    EvaluationOptions how{.sanitized = options.debug};
    if (options.fail_fast)
        how.stop_at = [](const CaseResult& result) {
            return result.verdict != Verdict::AC && result.verdict != Verdict::UNCHECKED;
        };
    if (!options.dialogues.empty()) {
        if (!docket.jury.interactor)
            throw Error("--dialogues is for interactive problems, and {} has no interactor", docket.problem.name);
        how.dialogues = resolved(options.dialogues);
    }
    Report report;
    report.runs.push_back(evaluate(bench.workshop(), docket.problem, docket.jury, solution, how));

    const std::string again =
        repeatable({"test", options.solution, options.cases, options.debug ? "--debug" : ""}, options);
    bench.console().print(render_run(report.runs.front(), again, bench.console().style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

}  // namespace judge
