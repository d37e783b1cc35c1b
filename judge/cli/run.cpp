#include "jobs/run/run.h"

#include "base/escape.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/solution_operand.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct RunPrinter final : Printer<RunObserver> {
    using Printer::Printer;

    void built(const Strings& warnings) override { print(render_warnings(warnings, style())); }
    void prompt(Prompt prompt) override { say(render_prompt(prompt, style())); }
    void ended(const CaseResult& result, const Limits& limits, bool is_judged) override {
        print(render_ending(result, limits, is_judged, style()));
    }
    void saved(const fs::path& file, bool is_written) override {
        print(fmt::format("{} {}\n", is_written ? "saved" : "its answer goes into", printable(shown(file))));
    }
};

int run_once(const CommandOptions<RunRequest>& options) {
    CommandContext context(options.judging.workers, true);
    RunPrinter printer(context.console);
    const auto [verdict, not_compiled] = run_solution(context.job, options.request, printer);
    if (not_compiled) context.console.print(render_compile_error(*not_compiled, context.console.style()));
    if (verdict == Verdict::JE) return 2;
    return verdict == Verdict::AC ? 0 : 1;
}

}  // namespace

Action define_run(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<RunRequest>>();
    RunRequest& request = options->request;
    add_solution_operand(command, request.solution, "a source file, a folder of sources or an executable");
    command.add_option("INPUT", request.input, "a file, the name of a case, or PROBLEM/CASE (default: stdin)");
    command.add_flag("--save", request.save,
                     "keep the input as the case saved-N; on a terminal it asks for the answer");
    command.add_flag("--gdb", request.mode.for_gdb,
                     "open a debug build in gdb, on that input; with no terminal, print the stack");
    add_debug_option(command, request.mode.sanitized);
    add_judging_options(command, request.overrides, options->judging);
    for (const char* name : {"--compare", "--ignore-case", "--tolerance", "--checker"})
        command.remove_option(command.get_option(name));
    command.footer(R"(It builds with the local flags, such as -DLOCAL, and does not check the output.
The exit status is 0 if the program ends well and within its limits.
In an interactive problem with no INPUT, you type the judge's lines.

Examples:
  judge run
  judge run sample-2 --gdb
  judge run mine.py secret_cards/sample/1
  python3 gen.py | judge run a.cpp --save)");
    return [options] {
        settle_solution(options->request.solution, options->request.input, options->request.overrides);
        return run_once(*options);
    };
}

}  // namespace judge
