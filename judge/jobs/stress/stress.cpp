#include "jobs/stress/stress.h"

#include <new>
#include <random>

#include "base/allocator.h"
#include "base/interrupt.h"
#include "evaluate/evaluation.h"
#include "evaluate/stored_format.h"
#include "jobs/stress/inputs/choice.h"
#include "jobs/stress/inputs/format_inputs.h"
#include "jobs/stress/inputs/in_turns.h"

namespace judge {
namespace {

constexpr std::string_view kAdviceOnSeed = "a generator should take its seed from its first argument";

/// Every arrangement of values meets every shape of graph in so many rounds.
constexpr std::size_t kLargeRounds = 56;
/// A crash at the bounds seldom gets much smaller.
constexpr Duration kLargeShrinkingTime = std::chrono::seconds(10);

void note_repeats(const Search& search, Observer& observer) {
    if (search.rounds > 1 && search.distinct_inputs == 1) {
        observer.note("same input", "every round had the same input; " + std::string(kAdviceOnSeed));
    } else if (2 * search.repeats > search.rounds) {
        observer.note("same input",
                      "most rounds had the same input as the one before, as if the clock were the seed; " +
                          std::string(kAdviceOnSeed));
    }
}

void note_if_not_repeatable(const JobContext& context, const SeededInputs& inputs, const FailingRound& found) {
    if (inputs.maker_of(found.seed) != SeededInputs::Maker::program) return;
    const MadeInput again = inputs.make(context.workers.first(), found.seed);
    if (again.fault || again.text == found.example.text_case.input) return;
    // In a started JVM, objects have other hash codes than in an ordinary run.
    context.observer.note("same input",
                          fmt::format("this seed now gives another input, so only its file repeats the find; {}, and "
                                      "not depend on the order of a set of objects",
                                      kAdviceOnSeed));
}

void note_lack_of_reference(const Problem& problem, Observer& observer) {
    observer.note("no reference",
                  fmt::format("there is no solution to compare with{}, so only crashes and exceeded limits are "
                              "found; for wrong answers, {}",
                              problem.programs.checkers.empty() ? "" : ", nor an answer for the checker",
                              advice_on_reference(problem)));
}

/// Where the inputs are guessed, a failure closer to the samples is more likely to be legal. So such inputs get some
/// more rounds, and one that fails takes the place of `found`, as its source does that of `inputs`.
void prefer_closer_failure(const SolutionUnderTest& subject, SearchBounds bounds, SampleInputs& inputs,
                           FailingRound& found) {
    constexpr std::size_t kCloserRounds = 300;
    bounds.rounds = kCloserRounds;
    while (bounds.time > Duration()) {
        bounds.seed = seed_of_round(found.seed, 1);
        std::optional<SampleInputs> closer = inputs.closer_than(found.example.text_case.input, bounds.seed);
        Search search;
        if (closer) search_for_failure(subject, *closer, bounds, search);
        if (!search.failure) return;
        bounds.time -= search.time;
        found = std::move(*search.failure);
        inputs = std::move(*closer);
    }
}

ShrinkingPlan plan_for(const CounterexampleSetup& setup, const ChosenInputs& source, const FailingRound& found) {
    const std::string& input = found.example.text_case.input;
    ShrinkingPlan plan{source.tester.shrink_guide(), kUsualShrinkingTime};
    if (source.drafted) {
        plan.guide = source.drafted->guide_for(found.seed, input);
        plan.unread = source.drafted->draft().unread;
    } else if (!plan.guide.format && source.generator->only_format()) {
        plan.guide = {.format = source.generator->only_format(), .is_guess = false};
    } else {
        plan = plan_for_given_input(setup, source.tester, input);
    }
    if (source.inputs().scale_of(found.seed) != SeededInputs::Scale::large) return plan;
    // What is too much at the bounds does not get small, and each try would take the whole limit.
    plan.time = found.example.result.exceeds_a_limit() ? std::nullopt : std::optional(kLargeShrinkingTime);
    return plan;
}

/// Whether the format differs from the one that the last search on this problem had. It is remembered for the next.
bool is_new_format(const input::Draft& draft, const Problem& problem, const Cache& cache) {
    const std::string key = Sha256().add_field("format shown").add_field(problem.origin.folder.native()).finish();
    const std::string text = draft.text() + joined(draft.unread, "\n");
    const bool is_new = cache.recall(key) != text;
    if (is_new) cache.remember(key, text);
    return is_new;
}

GuessedFormat as_shown(const SampleInputs& inputs, const CounterexampleSetup& setup, const Cache& cache) {
    const Problem& problem = *setup.prepared.problem;
    const CounterexampleRequest& request = setup.request;
    const std::string statement = request.is_statement_piped ? "-" : request.statement;
    return {.text = inputs.draft().text(),
            .sample_count = inputs.sample_count(),
            .statement = setup.statement ? setup.statement->name : "",
            .unread = inputs.draft().unread,
            .how_to_save = how_to_save_format(problem, request.problem, statement),
            .how_to_show = command_for_format(problem, request.problem, statement),
            .is_understood = inputs.draft().is_understood,
            .has_other_generators = problem.recipe && problem.recipe->is_other_tools(),
            .takes_turns = !setup.found_generator.empty(),
            .is_new = is_new_format(inputs.draft(), problem, cache)};
}

/// A generator that only its name has chosen may be a hasty one, so a format takes turns with it if there can be one.
std::vector<ChosenInputs> sources_of_inputs(const JobContext& context, const CounterexampleSetup& setup,
                                            InputRequest request) {
    const InputTester tester(context, setup.prepared, setup.reference, setup.settings);
    const Problem& problem = *setup.prepared.problem;
    const fs::path& found = setup.found_generator;
    std::vector<ChosenInputs> sources;
    if (found.empty() || !stored_format(problem).empty() || !smallest_cases(problem).empty())
        sources.push_back(choose_inputs(tester, request));
    if (found.empty()) return sources;
    context.observer.note(
        "gen", fmt::format("the generator is {}{}", found, sources.empty() ? "" : ", in turns with the format"));
    request.generator = found;
    sources.push_back(choose_inputs(tester, request));
    return sources;
}

/// Looks for a failure that is a better start for shrinking. An interrupt is left for the shrinking to meet again,
/// which then keeps the case.
void improve(const SolutionUnderTest& subject, const SearchBounds& rest, ChosenInputs& source,
             FailingRound& found) try {
    if (source.drafted && !subject.tester.validates()) prefer_closer_failure(subject, rest, *source.drafted, found);
    if (source.inputs().scale_of(found.seed) != SeededInputs::Scale::large)
        prefer_smaller_failure(subject, source.inputs(), found);
    note_if_not_repeatable(subject.tester.context(), source.inputs(), found);
} catch (const Interrupted&) {     // NOLINT(bugprone-empty-catch): see above.
} catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the case that was found will do.
}

/// `rest` has the time that the search has left over.
KeptCounterexample counterexample_from(FailingRound found, const CounterexampleSetup& setup,
                                       const SolutionUnderTest& subject, ChosenInputs& source, const SearchBounds& rest,
                                       StressObserver& observer) {
    if (!found.breakage.empty())
        give_up(fmt::format("with the seed {}, {}", found.seed, found.breakage), found.example.text_case.input,
                setup.request.output);
    improve(subject, rest, source, found);
    observer.shrinking_started(source.inputs().command_for(found.seed));
    const ShrinkingPlan plan = plan_for(setup, source, found);
    const InputTester tester = tester_of(found, source.tester, source.inputs());
    return shrink_and_keep(setup, {tester, subject.solution, subject.stated}, std::move(found.example), plan);
}

}  // namespace

StressResult stress(const JobContext& context, const StressRequest& request, StressObserver& observer) {
    const CounterexampleSetup setup =
        set_up(context, request, {.generator = request.generator, .needs_answers = !request.large});
    const Problem& problem = *setup.prepared.problem;
    SearchBounds bounds{request.seed.value_or(request.large ? 0 : std::random_device()() % 1'000'000'000), request.time,
                        request.rounds.value_or(request.large ? kLargeRounds : -1UL), request.large};
    const StatementFile* const statement = setup.statement ? &*setup.statement : nullptr;
    std::vector<ChosenInputs> sources =
        sources_of_inputs(context, setup,
                          {request.generator, request.problem, request.output, bounds.seed, request.large, statement,
                           literals_in({setup.solution, setup.reference})});
    const ChosenInputs& first = sources.front();
    if (first.drafted) observer.format_inferred(as_shown(*first.drafted, setup, context.toolchain.cache()));
    const Build build = build_solution(context, problem, setup.solution, {.sanitized = request.debug});
    if (!build.program) return {RunResult{.solution = shown(setup.solution), .compile_error = build.diagnostics}};
    const Evaluator solution(setup.prepared, *build.program, context.observer);
    const SolutionUnderTest subject{first.tester, solution, statement != nullptr ? &statement->output : nullptr};
    const InputsInTurns in_turns(sources.back().inputs(), first.inputs(), bounds.seed);
    const SeededInputs& inputs = sources.size() > 1 ? in_turns : first.inputs();
    if (!first.tester.checks_outputs() && !request.large) note_lack_of_reference(problem, context.observer);

    if (request.large) keep_freed_blocks(mebibytes(16));
    observer.search_started(bounds.seed);
    Search search;
    try {
        search_for_failure(subject, inputs, bounds, search);
    } catch (const Interrupted&) {
        observer.search_ended(search);
        throw;
    }
    observer.search_ended(search);

    if (search.failure) {
        FailingRound found = std::move(*search.failure);
        ChosenInputs& source = &in_turns.source_of(found.seed) == &first.inputs() ? sources.front() : sources.back();
        if (sources.size() > 1) found.seed = in_turns.seed_in_source(found.seed);
        bounds.time -= search.time;
        return {.counterexample = counterexample_from(
                    std::move(found), setup, {source.tester, solution, subject.stated}, source, bounds, observer)};
    }
    if (search.judged == 0)
        throw Error("every input was passed over, so the solution was not tested; correct the format");
    if (first.inputs().maker_of(bounds.seed) == SeededInputs::Maker::program) note_repeats(search, context.observer);
    StressResult result{.has_guessed_bounds = first.drafted && !first.drafted->draft().has_true_bounds,
                        .checked_outputs = first.tester.checks_outputs()};
    if (search.other_answers > 0) result.several_answers = setup.statement.value().output.several_answers;
    if (request.large) {
        result.large = {solution.limits(),
                        search.slowest,
                        inputs.command_for(search.slowest_seed),
                        search.peak_memory,
                        build.program->mode.sanitized,
                        search.rounds,
                        bounds.rounds};
    }
    return result;
}

}  // namespace judge
