#include "base/encoding.h"
#include "base/escape.h"
#include "cli/commands.h"
#include "cli/hunt.h"

namespace judge {

int run_shrink(const Options& options) {
    Counterexample example{{read_text(options.input, kLargestTextCase)}, {}};
    Hunt hunt(options);
    const Evaluator* const trial = hunt.trial();
    if (trial == nullptr) return 1;
    const InputTester& tester = hunt.tester();
    if (const auto refusal = tester.refusal(hunt.worker(), example.text_case.input))
        throw Error("{} is invalid, says {}", options.input, *refusal);
    if (const auto failure = tester.answer(hunt.worker(), example.text_case))
        throw Error("on {}, {}", options.input, *failure);
    example.result = tester.judge(hunt.worker(), *trial, example.text_case);
    if (example.result.verdict == Verdict::JE) throw Error("on {}, {}", options.input, example.result.message);
    if (!example.result.failed()) {
        hunt.console().print(fmt::format("{}  {} passes on {}, so there is nothing to shrink\n",
                                         hunt.console().style().good("AC"), printable(options.solution),
                                         printable(options.input)));
        return 0;
    }
    hunt.conclude(std::move(example), options.seconds ? from_seconds(*options.seconds) : kUsualShrinkingTime);
    return 1;
}

}  // namespace judge
