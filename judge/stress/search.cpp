#include "stress/search.h"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <unordered_map>

#include "base/text.h"

namespace judge {
namespace {

class Searcher {
public:
    Searcher(const InputTester& tester, const InputGenerator& inputs, const Evaluator& solution,
             const SearchBounds& bounds, Search& search)
        : tester_(tester), inputs_(inputs), solution_(solution), bounds_(bounds), search_(search) {}

    void run() {
        tester_.context().workers.for_each(bounds_.rounds,
                                           [&](std::size_t round, Worker& worker) { return play(round, worker); });
        if (!search_.failure) return;
        search_.rounds = found_round_ + 1;
        search_.distinct_inputs = static_cast<std::size_t>(
            std::ranges::count_if(first_rounds_, [&](const auto& entry) { return entry.second <= found_round_; }));
    }

private:
    std::optional<FailingRound> outcome_of(std::size_t round, Worker& worker) {
        // A validator takes as long as any other program, so it sees only the first inputs and one that fails.
        constexpr std::size_t kValidatedRounds = 32;
        FailingRound found{seed_of_round(bounds_.seed, round), {}};
        TextCase& text_case = found.example.text_case;
        std::optional<std::string> breakage = inputs_.make(worker, found.seed, text_case.input);
        if (!breakage) {
            count(round, text_case.input);
            breakage = tester_.answer(worker, text_case);
            if (!breakage) found.example.result = tester_.judge(worker, solution_, text_case);
            const CaseResult& result = found.example.result;
            if (!breakage && result.verdict == Verdict::JE) breakage = result.message;
            const auto refusal = result.verdict != Verdict::AC || round < kValidatedRounds
                                     ? tester_.refusal(worker, text_case.input)
                                     : std::nullopt;
            if (refusal)
                breakage = fmt::format("the generator {} makes an invalid input, says {}",
                                       inputs_.command_for(found.seed), *refusal);
        }
        if (!breakage && found.example.result.verdict == Verdict::AC) return std::nullopt;
        if (breakage) found.example.result.verdict = Verdict::JE;
        found.breakage = breakage.value_or("");
        return found;
    }

    void count(std::size_t round, const std::string& input) {
        const std::size_t hash = std::hash<std::string>()(input);
        const std::lock_guard lock(mutex_);
        std::size_t& first = first_rounds_.try_emplace(hash, round).first->second;
        first = std::min(first, round);
        search_.distinct_inputs = first_rounds_.size();
    }

    bool play(std::size_t round, Worker& worker) {
        std::optional<FailingRound> found = outcome_of(round, worker);
        const std::lock_guard lock(mutex_);
        ++search_.rounds;
        search_.time = since(start_);
        if (found && round < found_round_) {
            found_round_ = round;
            search_.failure = std::move(found);
        }
        if (search_.time > next_progress_) {
            next_progress_ = search_.time + std::chrono::milliseconds(100);
            tester_.context().observer.progress(describe(search_), 0, 0);
        }
        return !search_.failure && search_.time < bounds_.time;
    }

    const InputTester& tester_;
    const InputGenerator& inputs_;
    const Evaluator& solution_;
    const SearchBounds& bounds_;
    Search& search_;
    Clock::time_point start_ = Clock::now();

    std::mutex mutex_;
    Duration next_progress_{};
    std::size_t found_round_ = -1UL;
    std::unordered_map<std::size_t, std::size_t> first_rounds_;  ///< By the input's hash.
};

}  // namespace

std::string describe(const Search& search) {
    const double rate = static_cast<double>(search.rounds) / std::max(to_seconds(search.time), 1e-3);
    return fmt::format("{} in {}, {:.{}f} rounds a second, {}", counted(search.rounds, "round"), describe(search.time),
                       rate, rate < 10 ? 1 : 0, counted(search.distinct_inputs, "distinct input"));
}

void search_for_failure(const InputTester& tester, const InputGenerator& inputs, const Evaluator& solution,
                        const SearchBounds& bounds, Search& search) {
    Searcher(tester, inputs, solution, bounds, search).run();
}

void prefer_smaller_failure(const InputTester& tester, const InputGenerator& inputs, const Evaluator& solution,
                            FailingRound& found) {
    constexpr std::size_t kMostRounds = 100;
    constexpr Bytes kSmall = kibibytes(16);
    Worker& worker = tester.context().workers.first();
    const std::uint32_t first = found.seed;
    const Clock::time_point start = Clock::now();
    const auto size = [&] { return found.example.text_case.input.size(); };
    for (std::size_t round = 1; round <= kMostRounds && size() > kSmall.count && since(start) < std::chrono::seconds(5);
         ++round) {
        TextCase text_case;
        const std::uint32_t seed = seed_of_round(first, round);
        if (inputs.make(worker, seed, text_case.input) || 2 * text_case.input.size() > size()) continue;
        if (tester.refusal(worker, text_case.input) || tester.answer(worker, text_case)) continue;
        CaseResult result = tester.judge(worker, solution, text_case);
        if (result.verdict == found.example.result.verdict) found = {seed, {std::move(text_case), std::move(result)}};
    }
}

}  // namespace judge
