#include "base/encoding.h"
#include "base/escape.h"
#include "cli/commands.h"
#include "cli/counterexample.h"
#include "jobs/stress/stopwatch.h"

namespace judge {
namespace {

struct ShrinkOptions {
    CounterexampleOptions common;
    std::string input;
    double shrinking_seconds = kUsualShrinkingSeconds;
};

int run_shrink(const ShrinkOptions& options) {
    Counterexample example{{read_text(options.input, kLargestTextCase)}, {}};
    CounterexampleCommand command(options.common, options.input, "");
    const Evaluator* const solution = command.build_solution();
    if (solution == nullptr) return 1;

    Stopwatch stopwatch(command.worker().runner().pauses());
    const InputTester& tester = command.tester();
    if (const auto refusal = tester.refusal(command.worker(), example.text_case.input))
        throw Error("{} is invalid, says {}", options.input, *refusal);
    if (const auto failure = tester.answer(command.worker(), example.text_case))
        throw Error("on {}, {}", options.input, *failure);
    example.result = tester.judge(command.worker(), *solution, example.text_case);
    if (example.result.verdict == Verdict::JE)
        throw Error("on {}, {}", options.input, example.result.message_and_hint());
    if (example.result.verdict == Verdict::UNCHECKED) {
        throw Error("on {}, {}", options.input,
                    tester.checks_outputs()
                        ? example.result.message
                        : fmt::format("{} ends well, and there is no solution to compare it with: {}",
                                      options.common.solution, advice_on_reference(command.problem())));
    }
    if (!example.result.failed()) {
        command.console().print(fmt::format("{}  {} passes on {}, so there is nothing to shrink\n",
                                            command.console().style().good("AC"), printable(options.common.solution),
                                            printable(options.input)));
        return 0;
    }
    if (const auto fault = tester.fault_of_reference(command.worker(), example.text_case))
        throw Error("on {}, {}", options.input, *fault);
    command.conclude(std::move(example),
                     from_seconds(options.shrinking_seconds) - stopwatch.read(command.worker().runner().pauses()));
    return 1;
}

}  // namespace

Action define_shrink(CLI::App& command) {
    const auto options = std::make_shared<ShrinkOptions>();
    command.add_option("SOLUTION", options->common.solution, "the solution that fails")->required();
    command.add_option("INPUT", options->input, "an input that it fails on; the file stays as it is")->required();
    add_seconds_option(command, options->shrinking_seconds, "how long to go on; Ctrl-C keeps the best so far too");
    add_counterexample_options(command, options->common);
    command.footer(R"(It keeps to input.format, or else works out the input's format by itself.

Examples:
  judge shrink mine.cpp big.in secret_cards --save
  judge shrink a.cpp big.in --reference brute.py --validator valid.py)");
    return [options] { return run_shrink(*options); };
}

}  // namespace judge
