#include "jobs/stress/search.h"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "base/text.h"
#include "evaluate/forked_runs.h"
#include "jobs/stress/stopwatch.h"

namespace judge {
namespace {

struct Round {
    FailingRound found;
    bool fails = false;
    std::string passed_over = {};  ///< It says why the round proves nothing.
    Duration time_lost{};          ///< This time went to a reference that had to be stopped.
};

struct RoundRules {
    bool may_fork;
    bool validates;
    bool doubts_forks;  ///< No round has been judged yet, so forks may be why this one is passed over.
};

/// Tries the solution on an input that has been made.
void play(const SolutionUnderTest& subject, const SeededInputs& inputs, Worker& worker, const RoundRules& rules,
          Round& round) {
    using Maker = SeededInputs::Maker;
    const InputTester& tester = subject.tester;
    auto& [text_case, result] = round.found.example;
    const Maker maker = inputs.maker_of(round.found.seed);
    const ReferenceRun reference = tester.answer(worker, text_case);
    const Duration limit = tester.reference_limit();
    const bool was_stopped = reference.outcome.cpu >= limit || reference.outcome.ending == Ending::wall_limit;
    if (reference.fault && limit > Duration() && was_stopped) {
        round.passed_over = "the reference took over " + describe(limit);
        round.time_lost = reference.outcome.wall;
        return;
    }
    std::optional<std::string> breakage = reference.fault;
    if (!breakage) result = tester.judge(worker, subject.solution, text_case);
    if (!breakage && result.verdict == Verdict::JE) breakage = result.message_and_hint();
    if (!breakage && result.failed()) breakage = tester.fault_of_reference(worker, text_case);
    const auto refusal = rules.validates || result.failed() ? tester.refusal(worker, text_case.input) : std::nullopt;
    if (refusal)
        breakage = fmt::format("the generator {} makes an invalid input, says {}", inputs.command_for(round.found.seed),
                               *refusal);
    if (refusal && maker != Maker::program) {
        round.passed_over = "the validator refused the input";
    } else if (breakage && maker == Maker::guess) {
        round.passed_over = "the reference or the checker failed, as on an illegal input";
    } else if (result.failed()) {
        if (const auto objection = subject.objection_to(worker, text_case))
            round.passed_over = "the solution failed, but the input looks illegal, as " + *objection;
    }
    round.found.breakage = breakage.value_or("");
    round.fails = round.passed_over.empty() && (breakage || result.failed());
}

void play_quickly(const SolutionUnderTest& subject, const SeededInputs& inputs, Worker& worker, const RoundRules& rules,
                  Round& round) {
    const auto play_afresh = [&] {
        round = {{round.found.seed, {{std::move(round.found.example.text_case.input)}, {}}}};
        play(subject, inputs, worker, rules, round);
        return round.fails || (rules.doubts_forks && !round.passed_over.empty() && round.time_lost == Duration());
    };
    rules.may_fork ? find_with_forks(worker, subject.tester.context().observer, play_afresh) : play_afresh();
}

void count_in(Search& search, const Round& round) {
    const CaseResult& result = round.found.example.result;
    if (!round.passed_over.empty()) {
        ++search.passed_over[round.passed_over];
        return;
    }
    ++search.judged;
    if (round.fails) return;
    search.peak_memory = std::max(search.peak_memory, result.memory);
    if (result.cpu < search.slowest) return;
    search.slowest = result.cpu;
    search.slowest_seed = round.found.seed;
}

}  // namespace

std::string describe(const Search& search) {
    const double rate = static_cast<double>(search.rounds_run) / std::max(to_seconds(search.time), 1e-3);
    return fmt::format("{} in {}, {:.{}f} rounds a second, {}", counted(search.rounds, "round"), describe(search.time),
                       rate, rate < 10 ? 1 : 0, counted(search.distinct_inputs, "distinct input"));
}

void search_for_failure(const SolutionUnderTest& subject, const SeededInputs& inputs, const SearchBounds& bounds,
                        Search& search) {
    // A validator takes as long as any other program, so it sees only the first inputs and one that fails.
    constexpr std::size_t kValidatedRounds = 32;
    const JobContext& context = subject.tester.context();
    Stopwatch stopwatch(context.workers.first().runner().pauses());
    Observer& observer = context.observer;
    std::mutex mutex;
    std::unordered_map<std::size_t, std::size_t> first_round_by_hash;
    std::optional<std::size_t> last_hash;
    std::size_t failing_round = -1UL;
    Duration next_progress{};
    Duration time_lost{};
    context.workers.for_each(bounds.rounds, [&](std::size_t round, Worker& worker) {
        Round played{{seed_of_round(bounds.seed, round), {}}};
        std::unique_lock lock(mutex);
        // A brute force that cannot cope with the bounds may take a third of the time.
        if (3 * time_lost > search.time && !inputs.is_small(played.found.seed)) {
            ++search.rounds;
            ++search.passed_over["it was likely to be too much for the reference too"];
            return !search.failure && search.time < bounds.time;
        }
        lock.unlock();
        MadeInput made;
        find_with_forks(worker, observer, [&] {
            made = inputs.make(worker, played.found.seed);
            return made.fault.has_value();
        });
        const std::string& input = played.found.example.text_case.input = std::move(made.text);
        const std::size_t hash = std::hash<std::string>()(input);
        lock.lock();
        std::size_t& first_round = first_round_by_hash.try_emplace(hash, round).first->second;
        first_round = std::min(first_round, round);
        // A small format soon repeats itself.
        const bool is_skipped =
            first_round < round && inputs.maker_of(played.found.seed) != SeededInputs::Maker::program;
        const RoundRules rules{!bounds.is_measured, round < kValidatedRounds, search.judged == 0};
        lock.unlock();
        played.fails = made.fault.has_value();
        played.found.breakage = made.fault.value_or("");
        if (!made.fault && !is_skipped) play_quickly(subject, inputs, worker, rules, played);

        lock.lock();
        if (!is_skipped) count_in(search, played);
        if (!is_skipped) ++search.rounds_run;
        time_lost += played.time_lost;
        ++search.rounds;
        if (std::exchange(last_hash, hash) == hash) ++search.repeats;
        search.distinct_inputs = first_round_by_hash.size();
        search.time = stopwatch.read(worker.runner().pauses());
        if (played.fails && round < failing_round) {
            failing_round = round;
            search.failure = std::move(played.found);
        }
        if (search.time > next_progress) {
            next_progress = search.time + std::chrono::milliseconds(100);
            observer.progress(describe(search), 0, 0);
        }
        return !search.failure && search.time < bounds.time;
    });
    if (!search.failure) return;
    search.rounds = failing_round + 1;
    search.distinct_inputs = static_cast<std::size_t>(
        std::ranges::count_if(first_round_by_hash, [&](const auto& entry) { return entry.second <= failing_round; }));
}

void prefer_smaller_failure(const SolutionUnderTest& subject, const SeededInputs& inputs, FailingRound& found) {
    constexpr std::size_t kMostRounds = 100;
    constexpr Bytes kSmall = kibibytes(16);
    Worker& worker = subject.tester.context().workers.first();
    const std::uint32_t first = found.seed;
    const auto size = [&] { return found.example.text_case.input.size(); };
    if (size() <= kSmall.count) return;
    const SameFailure failure(subject, worker, found.example);
    const Clock::time_point start = Clock::now();
    for (std::size_t round = 1; round <= kMostRounds && size() > kSmall.count && since(start) < std::chrono::seconds(5);
         ++round) {
        const std::uint32_t seed = seed_of_round(first, round);
        MadeInput made = inputs.make(worker, seed);
        if (made.fault || 2 * made.text.size() > size()) continue;
        if (std::optional<Counterexample> smaller = failure.shown_by(std::move(made.text)))
            found = {seed, std::move(*smaller)};
    }
}

}  // namespace judge
