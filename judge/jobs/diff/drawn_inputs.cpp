#include "jobs/diff/drawn_inputs.h"

#include "evaluate/stored_format.h"
#include "jobs/stress/inputs/choice.h"
#include "jobs/stress/inputs/format_inputs.h"
#include "jobs/stress/search.h"
#include "package/counterexamples.h"
#include "package/new_case.h"

namespace judge {
namespace {

/// In so many rounds a search stays below the bounds.
constexpr std::size_t kSmallRounds = 200;
constexpr std::size_t kLargeShapes = 6;

/// Shrinks the input and keeps it. A changed output is UNCHECKED, since either may be the right one.
CaseResult kept_difference(const SolutionUnderTest& subject, const ChosenInputs& source, FailingRound found,
                           Duration budget) {
    Counterexample& example = found.example;
    if (!example.result.exceeds_a_limit() && example.result.verdict != Verdict::JE) {
        const ShrinkGuide guide = source.drafted ? source.drafted->guide_for(found.seed, example.text_case.input)
                                                 : ShrinkGuide{source.generator->only_format(), false};
        SameFailure(subject, subject.tester.context().workers.first(), example).reduce(example, guide, budget);
    }
    CaseResult result = std::move(example.result);
    result.name = shown(write_new_case("", kDifferenceStem, {example.text_case.input}));
    if (result.verdict == Verdict::WA) {
        result.verdict = Verdict::UNCHECKED;
        result.message.insert(0, "differs from the old output: ");
    }
    return result;
}

/// Returns whether the comparison can go on.
bool search_for_difference(const ChosenInputs& source, const Evaluator& current, const StatementFile* statement,
                           const SearchBounds& bounds, Search& search, DrawnComparison& drawn) {
    const input::OutputRules* const stated = statement != nullptr ? &statement->output : nullptr;
    search_for_failure({source.tester, current, stated}, source.inputs(), bounds, search);
    drawn.inputs += search.judged;
    if (!search.failure) return true;
    const auto& [text_case, result] = search.failure->example;
    if (!search.failure->breakage.empty() && result.verdict != Verdict::JE) throw Error("{}", search.failure->breakage);
    Worker& worker = source.tester.context().workers.first();
    const CaseResult old = source.tester.judge_reference(worker, text_case, current.limits());
    // What the old solution cannot do within the limits either is no regression.
    if (old.exceeds_a_limit()) return true;
    if (old.verdict == Verdict::JE) throw Error("{}", old.message_and_hint());
    const InputTester tester = tester_of(*search.failure, source.tester, source.inputs());
    drawn.difference = kept_difference({tester, current, stated}, source, std::move(*search.failure), bounds.time);
    return false;
}

}  // namespace

std::optional<DrawnComparison> compare_on_drawn_inputs(const JobContext& context, const PreparedProblem& prepared,
                                                       const std::array<Evaluator, 2>& solutions,
                                                       const StatementFile* statement, Duration budget) {
    const Problem& problem = *prepared.problem;
    const auto& [old, current] = solutions;
    if (stored_format(problem).empty() && statement == nullptr) return std::nullopt;
    DrawnComparison drawn;
    try {
        const InputTester tester(context, prepared, old.solution().source, rules_for_new_case(problem, {}).settings);
        InputRequest request{.statement = statement,
                             .literals = literals_in({old.solution().source, current.solution().source}),
                             .needs_rules = true};
        const ChosenInputs small = choose_inputs(tester, request);
        if (!small.inputs().are_surely_legal())
            throw Error("not all rules of the input are known; `judge format` shows which are");
        Search search;
        if (!search_for_difference(small, current, statement, {0, budget, kSmallRounds}, search, drawn)) return drawn;

        request.is_large = true;
        ChosenInputs chosen = choose_inputs(tester, request);
        const ChosenInputs large{small.tester, std::move(chosen.generator), std::move(chosen.drafted)};
        search = {};
        if (!search_for_difference(large, current, statement, {0, budget, kLargeShapes, true, false}, search, drawn))
            return drawn;

        Worker& worker = context.workers.first();
        TextCase at_bounds{large.inputs().make(worker, search.slowest_seed).text};
        tester.for_large_inputs().answer(worker, at_bounds);
        const Case slowest = tester.as_case(worker, at_bounds);
        drawn.large_input = large.inputs().command_for(search.slowest_seed);
        if (const CaseResult result = old.judge(worker, slowest).result; result.failed()) {
            drawn.old_failure = result.verdict;
        } else {
            drawn.timing = time_in_turns(context, solutions, {&slowest}, budget);
        }
        return drawn;
    } catch (const Error& fault) {
        context.observer.note("drawn", std::string("they are not compared on new inputs: ") + fault.what());
        return std::nullopt;
    }
}

}  // namespace judge
