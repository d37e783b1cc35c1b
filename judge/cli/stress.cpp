#include <random>

#include "base/escape.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/counterexample.h"
#include "stress/search.h"

namespace judge {
namespace {

constexpr std::string_view kAdviceOnSeed = "a generator should take its seed from its first argument";

struct StressOptions {
    CounterexampleOptions common;
    std::string generator;
    std::optional<std::uint32_t> seed;
    double search_seconds = 30;
    std::size_t rounds = -1UL;
};

int run_stress(const StressOptions& options) {
    CounterexampleCommand command(options.common, "", options.generator);
    Toolchain& toolchain = command.tester().context().toolchain;
    const fs::path named = options.common.problem.empty() ? fs::path() : resolved(options.common.problem);
    const InputGenerator inputs(toolchain, command.problem(),
                                series_to_draw_on(toolchain, command.problem(), options.generator, named));
    const Evaluator* const solution = command.build_solution();
    if (solution == nullptr) return 1;

    const SearchBounds bounds{options.seed.value_or(std::random_device()() % 1'000'000'000),
                              from_seconds(options.search_seconds), options.rounds};
    Console& console = command.console();
    const bool checks_outputs = command.tester().checks_outputs();
    if (!checks_outputs) {
        console.note("no reference",
                     fmt::format("there is no solution to compare with{}, so only crashes and exceeded limits are "
                                 "found; for wrong answers, {}",
                                 command.problem().programs.checkers.empty() ? "" : ", nor an answer for the checker",
                                 advice_on_reference(command.problem())));
    }
    console.print(fmt::format("seed {}\n", bounds.seed));
    Search search;
    try {
        search_for_failure(command.tester(), inputs, *solution, bounds, search);
    } catch (const Interrupted&) {
        console.print(describe(search) + '\n');
        throw;
    }
    console.print(describe(search) + '\n');
    if (!search.failure) {
        if (search.rounds > 1 && search.distinct_inputs == 1) {
            console.note("same input", "every round had the same input; " + std::string(kAdviceOnSeed));
        } else if (2 * search.repeats > search.rounds) {
            console.note("same input",
                         "most rounds had the same input as the one before, as if the clock were the seed; " +
                             std::string(kAdviceOnSeed));
        }
        console.print(console.style().good("no failure found") +
                      (checks_outputs ? "\n" : "; outputs were not checked\n"));
        return 0;
    }
    FailingRound& found = *search.failure;
    if (!found.breakage.empty())
        command.give_up(fmt::format("with the seed {}, {}", found.seed, found.breakage), found.example.text_case.input);
    try {
        prefer_smaller_failure(command.tester(), inputs, *solution, found);
        if (std::string again;
            !inputs.make(command.worker(), found.seed, again) && again != found.example.text_case.input)
            console.note("same input", "this seed gives another input each time, so the search cannot be repeated; " +
                                           std::string(kAdviceOnSeed));
    } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): conclude() meets it again, and keeps the case.
    }
    console.print(fmt::format("fails on the input from {}\n\n", printable(inputs.command_for(found.seed))));
    command.conclude(std::move(found.example), from_seconds(kUsualShrinkingSeconds));
    return 1;
}

}  // namespace

Action define_stress(CLI::App& command) {
    const auto options = std::make_shared<StressOptions>();
    command.add_option("SOLUTION", options->common.solution, "the solution to find a bug in")->required();
    add_generator_options(command, options->generator, options->seed);
    add_seconds_option(command, options->search_seconds, "how long to search");
    add_value(command, "--rounds", "N", options->rounds, "stop after so many rounds",
              whole_number_from(1, kLargestSeed));
    add_counterexample_options(command, options->common);
    command.footer(R"(The reference may be a git revision of the solution, or REVISION:PATH. With none, it
searches for crashes and exceeded limits.

Examples:
  judge stress mine.cpp secret_cards
  judge stress a.cpp --reference brute.py --generator gen.py -o small.in
  judge stress a.cpp --reference HEAD --generator "gen.py 50")");
    return [options] { return run_stress(*options); };
}

}  // namespace judge
