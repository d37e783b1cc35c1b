#include "verify/verify.h"

#include <utility>
#include <vector>

#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "cli/report_files.h"
#include "report/terminal.h"

namespace judge {

int run_verify(const Options& options) {
    check_report_files(options.reports);
    CommandContext bench(options);
    std::vector<Problem> problems = named_problems(bench.context(), options);
    Console& console = bench.console();
    Report report{.shard = options.shard};
    if (report.shard.count > 1) {
        std::vector<fs::path> variants;
        for (const Problem& problem : problems) {
            for (const Variant& variant : problem.variants) variants.push_back(variant.source);
        }
        report.shard.job = job_hash(bench.context(), options, problems, variants);
    }
    std::size_t piece = 0;
    const VerifyOptions how{.all = options.all, .takes_next_piece = [&] { return options.shard.takes(piece++); }};
    for (Problem& problem : problems) {
        report.verifications.push_back(verify(bench.context(), std::move(problem), how));
        console.print(render_verification(report.verifications.back(), console.style()) + '\n');
    }
    console.print(render_conclusion(report.verifications, console.style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

}  // namespace judge
