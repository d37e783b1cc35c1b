#include "jobs/stress/search.h"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "base/text.h"
#include "evaluate/served_runs.h"
#include "jobs/stress/stopwatch.h"

namespace judge {
namespace {

using Maker = SeededInputs::Maker;
using Scale = SeededInputs::Scale;

struct Round {
    FailingRound found;
    bool fails = false;
    std::string passed_over = {};  ///< It says why the round proves nothing.
    Duration time_lost{};          ///< This time went to a reference that could not follow.
    bool is_unanswered = false;
    bool has_other_answer = false;
};

struct RoundRules {
    bool may_serve;
    bool validates;
    bool doubts_servers;  ///< No round has been judged yet, so servers may be why this one is passed over.
    bool asks_reference;
    bool goes_on_alone;
    Duration time_left;  ///< It is what the search had left at `start`.
    Clock::time_point start = Clock::now();

    /// A run at the bounds may take the whole time limit, so it is stopped after this.
    Duration time_for_a_run() const {
        return std::max<Duration>(time_left - since(start), std::chrono::milliseconds(500));
    }
};

/// Says which program of the jury broke, if one did. An illegal input may break any of them, but one that takes the
/// reference has not met such an input.
struct Breakage {
    std::optional<std::string> what = {};
    bool may_be_of_input = true;
};

Breakage breakage_behind(const CaseResult& result, const InputTester& tester, Worker& worker,
                         const TextCase& text_case) {
    if (!result.failed() && result.verdict != Verdict::JE) return {};
    std::optional<std::string> fault = tester.fault_of_reference(worker, text_case);
    if (result.verdict != Verdict::JE) return {std::move(fault)};
    return {result.message_and_hint(), fault.has_value() || !tester.has_reference()};
}

/// Nothing if the search's time ran out first.
std::optional<CaseResult> judged_in_time(const SolutionUnderTest& subject, Worker& worker, const TextCase& text_case,
                                         const RoundRules& rules) {
    const Duration most = rules.time_for_a_run();
    CaseResult result = subject.tester.judge(worker, subject.solution.with({.longest_run = most}), text_case);
    if (result.verdict == Verdict::TLE && most < std::max(subject.solution.limits().cpu, result.cpu))
        return std::nullopt;
    return result;
}

/// Tries the solution on an input that has been made.
void play(const SolutionUnderTest& subject, const SeededInputs& inputs, Worker& worker, const RoundRules& rules,
          Round& round) {
    const InputTester& tester = subject.tester;
    auto& [text_case, result] = round.found.example;
    const Maker maker = inputs.maker_of(round.found.seed);
    const Scale scale = inputs.scale_of(round.found.seed);
    const ReferenceRun reference = tester.answer(worker, text_case);
    const Duration limit = tester.reference_limit();
    const bool was_stopped = reference.outcome.cpu >= limit || reference.outcome.ending == Ending::wall_limit;
    if (reference.fault && limit > Duration() && (was_stopped || scale >= Scale::medium)) {
        round.passed_over =
            was_stopped ? "the reference took over " + describe(limit) : "the reference failed on a long input";
        round.time_lost = reference.outcome.wall;
        return;
    }
    if (!reference.fault) {
        std::optional<CaseResult> judged = scale == Scale::large ? judged_in_time(subject, worker, text_case, rules)
                                                                 : tester.judge(worker, subject.solution, text_case);
        if (!judged) {
            round.passed_over = "the search's time ran out while the solution was running";
            return;
        }
        result = std::move(*judged);
    }
    round.has_other_answer = subject.may_be_another_answer(result);
    if (round.has_other_answer) return;
    Breakage breakage =
        reference.fault ? Breakage{reference.fault} : breakage_behind(result, tester, worker, text_case);

    const auto refusal = rules.validates || result.failed() ? tester.refusal(worker, text_case.input) : std::nullopt;
    if (refusal)
        breakage.what = fmt::format("the generator {} makes an invalid input, says {}",
                                    inputs.command_for(round.found.seed), *refusal);
    if (refusal && maker != Maker::program) {
        round.passed_over = "the validator refused the input";
    } else if (breakage.what && breakage.may_be_of_input && maker == Maker::guess) {
        round.passed_over = "the reference or the checker failed, as on an illegal input";
    }
    round.found.breakage = breakage.what.value_or("");
    round.fails = round.passed_over.empty() && (breakage.what || result.failed());
}

void play_quickly(const SolutionUnderTest& subject, const SeededInputs& inputs, Worker& worker, const RoundRules& rules,
                  Round& round) {
    const auto play_afresh = [&] {
        round = {{round.found.seed, {{std::move(round.found.example.text_case.input)}, {}}}};
        play(subject, inputs, worker, rules, round);
        return round.fails || (rules.doubts_servers && !round.passed_over.empty() && round.time_lost == Duration());
    };
    rules.may_serve ? find_with_servers(worker, subject.tester.context().observer, play_afresh) : play_afresh();
}

void play_at_bounds(const SolutionUnderTest& subject, const SeededInputs& inputs, Worker& worker, RoundRules rules,
                    Round& round) {
    const auto& [tester, solution, stated] = subject;
    // A server saves next to nothing here, and a run that nears a limit would be made twice.
    rules.may_serve = false;
    if (rules.asks_reference)
        play_quickly({tester.for_large_inputs(rules.time_for_a_run()), solution, stated}, inputs, worker, rules, round);
    if (const Duration lost = round.time_lost; rules.goes_on_alone && (!rules.asks_reference || lost > Duration())) {
        play_quickly({tester.without_reference(), solution}, inputs, worker, rules, round);
        round.time_lost = lost;
        round.is_unanswered = true;
    }
}

void count_in(Search& search, const Round& round) {
    const CaseResult& result = round.found.example.result;
    if (!round.passed_over.empty()) {
        ++search.passed_over[round.passed_over];
        return;
    }
    ++search.judged;
    search.unanswered += round.is_unanswered ? 1U : 0U;
    search.other_answers += round.has_other_answer ? 1U : 0U;
    if (round.fails) return;
    search.peak_memory = std::max(search.peak_memory, result.memory);
    if (result.cpu < search.slowest) return;
    search.slowest = result.cpu;
    search.slowest_seed = round.found.seed;
}

/// What the workers of one search share.
class Searcher {
public:
    Searcher(const SolutionUnderTest& subject, const SeededInputs& inputs, const SearchBounds& bounds, Search& search)
        : subject_(subject), inputs_(inputs), bounds_(bounds), search_(search) {}

    /// Returns whether the search goes on.
    bool play_round(std::size_t round, Worker& worker) {
        // A validator takes as long as any other program, so it sees only the first inputs and one that fails.
        constexpr std::size_t kValidatedRounds = 32;
        Round played{{seed_of_round(bounds_.seed, round), {}}};
        const Scale scale = inputs_.scale_of(played.found.seed);
        std::unique_lock lock(mutex_);
        // On each scale, a brute force that cannot follow may take a sixth of the time.
        const RoundRules rules{
            .may_serve = !bounds_.is_measured,
            .validates = round < kValidatedRounds,
            .doubts_servers = search_.judged == 0,
            .asks_reference = scale == Scale::tiny || 6 * time_lost_[scale] <= search_.time,
            .goes_on_alone = scale == Scale::large && bounds_.goes_on_alone && inputs_.are_surely_legal(),
            .time_left = bounds_.is_measured ? Duration::max() : bounds_.time - search_.time};
        if (!rules.asks_reference && !rules.goes_on_alone) {
            ++search_.rounds;
            ++search_.passed_over["it was likely to be too much for the reference too"];
            return goes_on();
        }
        lock.unlock();

        const std::size_t hash = make_input(worker, played);
        lock.lock();
        std::size_t& first_round = first_round_by_hash_.try_emplace(hash, round).first->second;
        first_round = std::min(first_round, round);
        // A small format soon repeats itself.
        const bool is_skipped = first_round < round && inputs_.maker_of(played.found.seed) != Maker::program;
        lock.unlock();

        if (!played.fails && !is_skipped)
            (scale == Scale::large ? play_at_bounds(subject_, inputs_, worker, rules, played)
                                   : play_quickly(subject_, inputs_, worker, rules, played));

        lock.lock();
        if (!is_skipped) count_in(search_, played);
        if (!is_skipped) ++search_.rounds_run;
        if (std::exchange(last_hash_, hash) == hash) ++search_.repeats;
        time_lost_[scale] += played.time_lost;
        end_round(round, std::move(played), worker);
        return goes_on();
    }

    /// Rounds after the failing one do not count, so that the figures do not depend on the number of workers.
    void finish() {
        if (!search_.failure) return;
        search_.rounds = failing_round_ + 1;
        search_.distinct_inputs = static_cast<std::size_t>(std::ranges::count_if(
            first_round_by_hash_, [&](const auto& entry) { return entry.second <= failing_round_; }));
    }

private:
    bool goes_on() const { return !search_.failure && search_.time < bounds_.time; }

    /// Returns the input's hash.
    std::size_t make_input(Worker& worker, Round& round) const {
        MadeInput made;
        find_with_servers(worker, context_.observer, [&] {
            made = inputs_.make(worker, round.found.seed);
            return made.fault.has_value();
        });
        round.fails = made.fault.has_value();
        round.found.breakage = made.fault.value_or("");
        return std::hash<std::string>()(round.found.example.text_case.input = std::move(made.text));
    }

    void end_round(std::size_t round, Round played, Worker& worker) {
        ++search_.rounds;
        search_.distinct_inputs = first_round_by_hash_.size();
        search_.time = stopwatch_.read(worker.runner().pauses());
        if (played.fails && round < failing_round_) {
            failing_round_ = round;
            search_.failure = std::move(played.found);
        }
        if (search_.time <= next_progress_) return;
        next_progress_ = search_.time + std::chrono::milliseconds(100);
        context_.observer.progress(describe(search_), 0, 0);
    }

    const SolutionUnderTest& subject_;
    const SeededInputs& inputs_;
    const SearchBounds& bounds_;
    const JobContext& context_ = subject_.tester.context();

    std::mutex mutex_;  ///< It guards all that follows.
    Search& search_;
    Stopwatch stopwatch_{context_.workers.first().runner().pauses()};
    std::unordered_map<std::size_t, std::size_t> first_round_by_hash_;
    std::optional<std::size_t> last_hash_;
    std::size_t failing_round_ = -1UL;
    Duration next_progress_{};
    std::map<Scale, Duration> time_lost_;
};

}  // namespace

std::string describe(const Search& search) {
    const double rate = static_cast<double>(search.rounds_run) / std::max(to_seconds(search.time), 1e-3);
    return fmt::format("{} in {}, {:.{}f} rounds a second, {}", counted(search.rounds, "round"), describe(search.time),
                       rate, rate < 10 ? 1 : 0, counted(search.distinct_inputs, "distinct input"));
}

void search_for_failure(const SolutionUnderTest& subject, const SeededInputs& inputs, const SearchBounds& bounds,
                        Search& search) {
    Searcher searcher(subject, inputs, bounds, search);
    subject.tester.context().workers.for_each(
        bounds.rounds, [&](std::size_t round, Worker& worker) { return searcher.play_round(round, worker); });
    searcher.finish();
}

InputTester tester_of(const FailingRound& found, const InputTester& usual, const SeededInputs& inputs) {
    if (inputs.scale_of(found.seed) != Scale::large) return usual;
    return found.example.text_case.has_answer ? usual.for_large_inputs() : usual.without_reference();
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
