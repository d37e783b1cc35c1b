#include "jobs/verify/verify.h"

#include <optional>

#include "cli/command_context.h"
#include "cli/commands.h"
#include "package/lookup.h"
#include "prepare/job_hash.h"
#include "report/terminal_verification.h"

namespace judge {
namespace {

struct VerifyOptions {
    Strings problems;
    bool all = false;
    bool fresh = false;
    Shard shard;
    JudgingOptions judging;
    ReportOptions reports;
};

int run_verify(const VerifyOptions& options) {
    CommandContext context(options.judging.workers, options.reports);
    std::vector<Problem> problems = find_problems(options.problems, context.toolchain.cache());
    Report report{.shard = options.shard};
    if (report.shard.count > 1) {
        std::vector<const Case*> cases;
        std::vector<fs::path> variants;
        for (const Problem& problem : problems) {
            for (const Case* test : problem.cases()) cases.push_back(test);
            for (const Variant& variant : problem.programs.variants) variants.push_back(variant.source);
        }
        report.shard.job = job_hash(context.toolchain, options.judging.as_typed + Strings{options.all ? "--all" : ""},
                                    problems, cases, variants);
    }
    std::size_t piece = 0;
    Console& console = context.console;
    std::optional<VariantTable> table;
    const auto start_table = [&](const Verification& outline) {
        console.print(render_verification_title(outline, console.style()));
        table.emplace(outline, console.style());
    };
    const VerifyRequest request{
        options.judging.overrides,
        options.all,
        options.fresh,
        options.judging.workers.containment,
        [&] { return options.shard.takes(piece++); },
        start_table,
        [&](const VariantResult& variant) { console.print(table.value().render_row(variant)); }};
    for (Problem& problem : problems) {
        report.verifications.push_back(verify(context.job, std::move(problem), request));
        console.print(render_findings(report.verifications.back(), console.style()) + '\n');
    }
    console.print(render_conclusion(report.verifications, console.style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

}  // namespace

Action define_verify(CLI::App& command) {
    const auto options = std::make_shared<VerifyOptions>();
    command
        .add_option("PROBLEM", options->problems, "a name, a package or its zip (default: every problem of the kit)")
        ->take_all();
    command.add_flag("--all", options->all, "run the remaining cases after a variant's first TLE");
    command.add_flag("--fresh", options->fresh, "run everything, and remember nothing");
    add_shard_option(command, options->shard);
    add_judging_options(command, options->judging);
    add_report_options(command, options->reports);
    command.footer(R"(Examples:
  judge verify
  judge verify secret_cards --all --junit report.xml)");
    return [options] { return run_verify(*options); };
}

}  // namespace judge
