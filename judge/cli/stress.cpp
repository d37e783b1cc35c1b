#include <new>
#include <random>

#include "base/escape.h"
#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/stress_inputs.h"
#include "report/failure.h"

namespace judge {
namespace {

constexpr std::string_view kAdviceOnSeed = "a generator should take its seed from its first argument";

/// Every arrangement of values meets every shape of graph in so many.
constexpr std::size_t kLargeRounds = 56;
/// A crash at the bounds seldom gets much smaller.
constexpr double kLargeShrinkingSeconds = 10;

struct StressOptions {
    CounterexampleOptions common;
    std::string generator;
    std::optional<std::uint32_t> seed;
    double search_seconds = 30;
    std::optional<std::size_t> rounds;
    bool large = false;
};

std::string summary_of(const Search& search) {
    std::string text = describe(search) + '\n';
    for (const auto& [reason, count] : search.passed_over)
        text += fmt::format("{} passed over: {}\n", counted(count, "round"), reason);
    return text;
}

void note_repeats(const Search& search, Console& console) {
    if (search.rounds > 1 && search.distinct_inputs == 1) {
        console.note("same input", "every round had the same input; " + std::string(kAdviceOnSeed));
    } else if (2 * search.repeats > search.rounds) {
        console.note("same input", "most rounds had the same input as the one before, as if the clock were the seed; " +
                                       std::string(kAdviceOnSeed));
    }
}

std::string margins_of(const Search& search, const SeededInputs& inputs, const Evaluator& solution,
                       const Style& style) {
    const Limits& limits = solution.limits();
    const double share = 100 * to_seconds(search.slowest) / to_seconds(limits.cpu);
    const Strings slowest{
        fmt::format("{} of {}, {:.0f}% of the limit", describe(search.slowest), describe(limits.cpu), share),
        "on " + printable(inputs.command_for(search.slowest_seed))};
    if (solution.solution().mode.sanitized)
        return render_row("untimed", {"a debug build's time and memory say nothing"}, style);
    return render_row("slowest", slowest, style) +
           render_row("memory",
                      {fmt::format("{} of {} at most", describe(search.peak_memory), describe(limits.memory))}, style);
}

void report_no_failure(CounterexampleCommand& command, const StressInputs& inputs, const Search& search,
                       const SearchBounds& bounds) {
    Console& console = command.console();
    if (search.judged == 0)
        throw Error("every input was passed over, so the solution was not tested; correct the format");
    if (inputs.source().maker_of(bounds.seed) == SeededInputs::Maker::program) note_repeats(search, console);
    console.print(console.style().good("no failure found") +
                  (inputs.is_inferred() ? " within the guessed bounds" : "") +
                  (command.tester().checks_outputs() ? "\n" : "; outputs were not checked\n"));
}

void report_failure(CounterexampleCommand& command, StressInputs& inputs, const Evaluator& solution, FailingRound found,
                    const SearchBounds& rest, bool is_large) {
    const SeededInputs& source = inputs.source();
    if (!found.breakage.empty())
        command.give_up(fmt::format("with the seed {}, {}", found.seed, found.breakage), found.example.text_case.input);
    try {
        inputs.prefer_closer_failure(solution, rest, found);
        if (!is_large) prefer_smaller_failure(command.tester(), source, solution, found);
        if (std::string again; source.maker_of(found.seed) == SeededInputs::Maker::program &&
                               !source.make(command.worker(), found.seed, again) &&
                               again != found.example.text_case.input)
            command.console().note("same input",
                                   "this seed gives another input each time, so the search cannot be repeated; " +
                                       std::string(kAdviceOnSeed));
    } catch (const Interrupted&) {     // NOLINT(bugprone-empty-catch): conclude() meets it again, and keeps the case.
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the case that was found will do.
    }
    command.console().print(fmt::format("fails on the input from {}\n\n", printable(source.command_for(found.seed))));
    inputs.guide_shrinking(found);
    // What is too much at the bounds does not get small, and each try would take the whole limit.
    const Verdict verdict = found.example.result.verdict;
    const bool shrinks = !is_large || verdict == Verdict::WA || verdict == Verdict::RTE;
    command.conclude(std::move(found.example),
                     shrinks ? std::optional(from_seconds(is_large ? kLargeShrinkingSeconds : kUsualShrinkingSeconds))
                             : std::nullopt,
                     [&](const std::string& input) { return inputs.unlike_samples(input); });
}

int run_stress(StressOptions options) {
    options.common.takes_own_reference = !options.large;
    CounterexampleCommand command(options.common, "", options.generator);
    SearchBounds bounds{options.seed.value_or(options.large ? 0 : std::random_device()() % 1'000'000'000),
                        from_seconds(options.search_seconds),
                        options.rounds.value_or(options.large ? kLargeRounds : -1UL)};
    const StressRequest request{options.common.problem, options.generator, options.large};
    StressInputs inputs(command, request, bounds.seed);
    const Evaluator* const solution = command.build_solution();
    if (solution == nullptr) return 1;
    bounds.reference_limit = inputs.reference_limit();
    bounds.is_measured = options.large;

    Console& console = command.console();
    if (!command.tester().checks_outputs() && !options.large) {
        console.note("no reference",
                     fmt::format("there is no solution to compare with{}, so only crashes and exceeded limits are "
                                 "found; for wrong answers, {}",
                                 command.problem().programs.checkers.empty() ? "" : ", nor an answer for the checker",
                                 advice_on_reference(command.problem())));
    }
    console.print(fmt::format("seed {}\n", bounds.seed));
    Search search;
    try {
        search_for_failure(command.tester(), inputs.source(), *solution, bounds, search);
    } catch (const Interrupted&) {
        console.print(summary_of(search));
        throw;
    }
    console.print(summary_of(search));
    if (search.failure) {
        bounds.time -= search.time;
        report_failure(command, inputs, *solution, std::move(*search.failure), bounds, options.large);
        return 1;
    }
    report_no_failure(command, inputs, search, bounds);
    if (options.large) console.print(margins_of(search, inputs.source(), *solution, console.style()));
    if (options.large && search.rounds < bounds.rounds)
        console.note("shapes", fmt::format("time ran out after {} of {} inputs; --seconds gives more", search.rounds,
                                           bounds.rounds));
    return 0;
}

}  // namespace

Action define_stress(CLI::App& command) {
    const auto options = std::make_shared<StressOptions>();
    command.add_option("SOLUTION", options->common.solution, "the solution to find a bug in")->required();
    add_generator_options(command, options->generator, options->seed);
    command.add_flag("--large", options->large, "try inputs at the bounds of the format, for time, memory and crashes");
    add_seconds_option(command, options->search_seconds, "how long to search");
    add_value(command, "--rounds", "N", options->rounds, "stop after so many rounds",
              whole_number_from(1, kLargestSeed));
    add_counterexample_options(command, options->common);
    command.footer(R"(With no generator it draws on input.format, or else infers a format from the samples.
The reference may be a git revision of the solution, or REVISION:PATH. With none, it
searches for crashes and exceeded limits.

Examples:
  judge stress a.cpp --reference brute.py
  judge stress a.cpp --large
  judge stress mine.cpp secret_cards
  judge stress a.cpp --reference HEAD --generator "gen.py 50" -o small.in)");
    return [options] { return run_stress(*options); };
}

}  // namespace judge
