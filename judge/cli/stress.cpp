#include <random>

#include "base/escape.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/hunt.h"

namespace judge {

int run_stress(const Options& options) {
    constexpr double kUsualSeconds = 30;
    Hunt hunt(options);
    const fs::path generator = options.generator.empty() ? "" : resolved(options.generator);
    const InputGenerator inputs(hunt.tester().context().toolchain, hunt.problem(), generator);
    const Evaluator* const trial = hunt.trial();
    if (trial == nullptr) return 1;

    const SearchBounds bounds{options.seed.value_or(std::random_device()() % 1'000'000'000),
                              from_seconds(options.seconds.value_or(kUsualSeconds)), options.rounds};
    Console& console = hunt.console();
    console.print(fmt::format("seed {}\n", bounds.seed));
    Search search;
    try {
        search_for_failure(hunt.tester(), inputs, *trial, bounds, search);
    } catch (const Interrupted&) {
        console.print(describe(search) + '\n');
        throw;
    }
    console.print(describe(search) + '\n');
    if (!search.failure) {
        if (search.rounds > 1 && search.distinct_inputs == 1)
            console.note("same input",
                         "every round had the same input; a generator should take its seed from its first argument");
        console.print(console.style().good("no failure found") + '\n');
        return 0;
    }
    FailingRound& found = *search.failure;
    if (!found.breakage.empty()) {
        throw Error("with the seed {}, {}\nthe input is kept as {}", found.seed, found.breakage,
                    hunt.keep(found.example.text_case, false));
    }
    prefer_smaller_failure(hunt.tester(), inputs, *trial, found);
    console.print(fmt::format("fails on the input from {}\n\n", printable(inputs.command_for(found.seed))));
    hunt.conclude(std::move(found.example), kUsualShrinkingTime);
    return 1;
}

}  // namespace judge
