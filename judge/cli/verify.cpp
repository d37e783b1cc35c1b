#include "jobs/verify/verify.h"

#include <optional>

#include "cli/command_context.h"
#include "cli/commands.h"
#include "report/terminal_verification.h"

namespace judge {
namespace {

class VerifyPrinter final : public Printer<VerifyObserver> {
public:
    using Printer::Printer;

    void problem_started(const Verification& outline) override {
        print(render_verification_title(outline, style()));
        table_.emplace(outline, style());
    }
    void variant_ended(const VariantResult& variant) override { print(table_.value().render_row(variant)); }
    void problem_ended(const Verification& verification) override {
        print(render_findings(verification, style()) + '\n');
    }

private:
    std::optional<VariantTable> table_;
};

int run_verify(CommandOptions<VerifyRequest> options) {
    options.request.containment = options.judging.workers.containment;
    options.request.flags = options.judging.as_typed;
    CommandContext context(options.judging.workers, options.reports);
    VerifyPrinter printer(context.console);
    const Report report = verify(context.job, options.request, printer);
    context.console.say(render_conclusion(report.verifications, context.console.style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

}  // namespace

Action define_verify(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<VerifyRequest>>();
    VerifyRequest& request = options->request;
    command.add_option("PROBLEM", request.problems, "a name, a package or its zip (default: every problem of the kit)")
        ->take_all();
    command.add_flag("--all", request.all, "run the remaining cases after a variant's first TLE");
    command.add_flag("--fresh", request.is_fresh, "run everything, and remember nothing");
    add_shard_option(command, request.shard);
    add_judging_options(command, request.overrides, options->judging);
    add_report_options(command, options->reports);
    command.footer(R"(Examples:
  judge verify
  judge verify secret_cards --all --junit report.xml)");
    return [options] { return run_verify(*options); };
}

}  // namespace judge
