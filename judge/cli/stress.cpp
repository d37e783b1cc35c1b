#include "jobs/stress/stress.h"

#include "base/escape.h"
#include "base/interrupt.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/solution_operand.h"
#include "cli/statement_option.h"
#include "jobs/shrink/shrink.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct StressPrinter final : Printer<StressObserver> {
    using Printer::Printer;

    void format_inferred(const GuessedFormat& format) override { print(render_guessed_format(format, style())); }
    void search_started(std::uint32_t seed) override { print(fmt::format("seed {}\n", seed)); }
    void search_ended(const Search& search) override { say(render_search(search)); }
    void shrinking_started(const std::string& origin_of_input) override {
        say(fmt::format("fails on the input from {}\n\n", printable(origin_of_input)));
    }
};

void show_counterexample(const KeptCounterexample& kept, const CounterexampleRequest& request,
                         const JudgingOptions& judging, Console& console) {
    Strings words{kept.is_repeated_by_test ? "test" : "shrink", as_operand(request.solution),
                  as_operand(shown(kept.case_to_repeat))};
    if (!kept.is_repeated_by_test) {
        words.push_back(as_operand(kept.problem_to_repeat.empty() ? request.problem : shown(kept.problem_to_repeat)));
        if (!request.reference.empty()) words = words + option_with_value("--reference", request.reference);
    }
    if (request.debug) words.emplace_back("--debug");
    console.print(render_counterexample(kept, judging.command_line(words + kept.flags), console.style()));
    if (kept.shrinking == KeptCounterexample::Shrinking::interrupted) throw_if_interrupted();
}

int run_stress(CommandOptions<StressRequest> options) {
    const PastedStatement pasted(options.request.statement, fs::path(options.request.solution).parent_path());
    options.request.is_statement_piped = pasted.is_temporary();
    CommandContext context(options.judging.workers);
    Console& console = context.console;
    StressPrinter printer(console);
    const StressResult result = stress(context.job, options.request, printer);
    if (result.not_compiled) console.print(render_compile_error(*result.not_compiled, console.style()));
    if (result.counterexample) show_counterexample(*result.counterexample, options.request, options.judging, console);
    if (result.not_compiled || result.counterexample) return 1;
    console.say(render_no_failure(result, console.style()));
    if (const auto& large = result.large; large && large->rounds < large->rounds_planned)
        console.note("shapes", fmt::format("time ran out after {} of {} inputs; --seconds gives more", large->rounds,
                                           large->rounds_planned));
    return 0;
}

int run_shrink(CommandOptions<ShrinkRequest> options) {
    const PastedStatement pasted(options.request.statement, fs::path(options.request.solution).parent_path());
    options.request.is_statement_piped = pasted.is_temporary();
    CommandContext context(options.judging.workers);
    Console& console = context.console;
    const ShrinkResult result = shrink_input(context.job, options.request);
    if (result.not_compiled) console.print(render_compile_error(*result.not_compiled, console.style()));
    if (result.counterexample) show_counterexample(*result.counterexample, options.request, options.judging, console);
    if (result.not_compiled || result.counterexample) return 1;
    console.say(fmt::format("{}  {} passes on {}, so there is nothing to shrink\n", console.style().good("AC"),
                            printable(options.request.solution), printable(options.request.input)));
    return 0;
}

void add_counterexample_options(CLI::App& command, CounterexampleRequest& request, JudgingOptions& judging) {
    command.add_option("PROBLEM", request.problem, "brings its own generators, reference, validators and checker");
    add_reference_options(command, request.reference, request.save);
    add_statement_option(command, request.statement);
    add_value(command, "-o,--output", "X.in", request.output,
              "where the input goes, with X.ans beside it (default: counterexample-N.in)");
    add_debug_option(command, request.debug);
    add_judging_options(command, request.overrides, judging);
}

}  // namespace

Action define_stress(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<StressRequest>>();
    StressRequest& request = options->request;
    add_solution_operand(command, request.solution, "the solution to find a bug in");
    add_generator_options(command, request.generator, request.seed);
    command.add_flag("--large", request.large, "try inputs at the bounds of the format, for time, memory and crashes");
    add_seconds_option(command, request.time, "how long to search");
    add_value(command, "--rounds", "N", request.rounds, "stop after so many rounds",
              whole_number_from(1, kLargestSeed));
    add_counterexample_options(command, request, options->judging);
    command.footer(R"(It draws on input.format, or else on the statement and the samples. A gen.* beside the solution
takes turns with those, and a brute.* is the reference. That may also be a git revision of the solution, or
REVISION:PATH. With none, it searches for crashes and exceeded limits. `judge test` and `judge submit` run what it
finds, until you delete it. The exit status is 1 if a failing input is found.

Examples:
  judge stress
  judge stress --statement -
  judge stress --large
  judge stress mine.cpp secret_cards
  judge stress a.cpp --reference HEAD --generator "gen.py 50" -o small.in)");
    return [options] {
        StressRequest& given = options->request;
        settle_solution(given.solution, given.problem, given.overrides, {given.reference, given.generator});
        return run_stress(*options);
    };
}

Action define_shrink(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<ShrinkRequest>>();
    ShrinkRequest& request = options->request;
    command.add_option("SOLUTION", request.solution, "the solution that fails")->required();
    command.add_option("INPUT", request.input, "an input that it fails on; the file stays as it is")->required();
    add_seconds_option(command, request.time, "how long to go on; Ctrl-C keeps the best so far too");
    add_counterexample_options(command, request, options->judging);
    command.footer(R"(It keeps to input.format or the statement, or else works out the input's format by itself.
The exit status is 1 if the solution fails on the input.

Examples:
  judge shrink mine.cpp big.in secret_cards --save
  judge shrink a.cpp big.in --reference brute.py --validator valid.py)");
    return [options] { return run_shrink(*options); };
}

}  // namespace judge
