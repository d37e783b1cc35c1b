#include "jobs/diff/diff.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "evaluate/evaluation.h"
#include "jobs/diff/outputs.h"

namespace judge {
namespace {

constexpr std::size_t kMostPairs = 40;
constexpr std::size_t kMostTimedCases = 10;

template <typename Value>
Value median_of(std::vector<Value> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

std::vector<std::size_t> cases_to_time(const DiffResult& runs, Duration budget) {
    const auto cost = [&](std::size_t index) { return runs.before.cases[index].cpu + runs.after.cases[index].cpu; };
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < std::min(runs.before.cases.size(), runs.after.cases.size()); ++i) {
        if (!runs.before.cases[i].failed() && !runs.after.cases[i].failed()) chosen.push_back(i);
    }
    std::ranges::sort(chosen, std::greater(), cost);
    std::size_t count = 0;
    for (Duration total{}; count < std::min(chosen.size(), kMostTimedCases); ++count) {
        total += cost(chosen[count]);
        if (count > 0 && total * kLeastPairs > budget) break;
    }
    chosen.resize(count);
    return chosen;
}

Timing time_in_turns(const JobContext& context, const PreparedProblem& prepared,
                     const std::array<Evaluator, 2>& solutions, const std::vector<std::size_t>& cases,
                     Duration budget) {
    std::array<std::vector<Duration>, 2> times;
    std::array<std::vector<Bytes>, 2> peaks;
    std::vector<double> time_ratios;
    std::vector<double> memory_ratios;
    const Clock::time_point start = Clock::now();
    for (std::size_t pair = 0; pair < kLeastPairs || (pair < kMostPairs && since(start) < budget); ++pair) {
        context.observer.progress("timing", pair, kMostPairs);
        for (const std::size_t side : {0U, 1U}) {
            times.at(side).emplace_back(1);
            peaks.at(side).push_back({1});
        }
        for (const std::size_t index : cases) {
            // Whichever goes second finds the caches warm, so they take turns at that too.
            for (const std::size_t side : {pair % 2, 1 - pair % 2}) {
                const CaseResult result =
                    solutions.at(side).judge(context.workers.first(), *prepared.cases[index]).result;
                times.at(side).back() += result.cpu;
                peaks.at(side).back() = std::max(peaks.at(side).back(), result.memory);
            }
        }
        time_ratios.push_back(to_seconds(times[1].back()) / to_seconds(times[0].back()));
        memory_ratios.push_back(static_cast<double>(peaks[1].back().count) /
                                static_cast<double>(peaks[0].back().count));
    }
    return {estimate_ratio(time_ratios), estimate_ratio(memory_ratios), median_of(times[0]), median_of(times[1]),
            median_of(peaks[0]),         median_of(peaks[1]),           cases.size(),        time_ratios.size()};
}

}  // namespace

Ratio estimate_ratio(std::vector<double> ratios) {
    std::ranges::sort(ratios);
    // The true median lies below the k-th lowest as often as fewer than k of that many coins show heads.
    const auto count = static_cast<double>(ratios.size());
    std::size_t outside = 0;
    double exactly = std::pow(0.5, count);
    for (double tail = exactly;; ++outside) {
        exactly *= (count - static_cast<double>(outside)) / static_cast<double>(outside + 1);
        tail += exactly;
        if (tail > 0.005) break;
    }
    return {median_of(ratios), ratios[outside], ratios[ratios.size() - 1 - outside]};
}

DiffResult diff_solutions(const JobContext& context, const PreparedProblem& prepared, const fs::path& before,
                          const fs::path& after, Duration timing_budget) {
    const Build old_build = build_solution(context, *prepared.problem, before);
    const Build new_build = build_solution(context, *prepared.problem, after);
    DiffResult runs{evaluate(context, prepared, before, old_build, {.explain_crash = false}),
                    evaluate(context, prepared, after, new_build, {})};
    if (old_build.program && new_build.program) compare_outputs(context, prepared, before, *new_build.program, runs);
    const std::vector<std::size_t> cases = cases_to_time(runs, timing_budget);
    if (cases.empty()) return runs;
    const std::array solutions{Evaluator(prepared, *old_build.program, context.observer),
                               Evaluator(prepared, *new_build.program, context.observer)};
    runs.timing = time_in_turns(context, prepared, solutions, cases, timing_budget);
    return runs;
}

}  // namespace judge
