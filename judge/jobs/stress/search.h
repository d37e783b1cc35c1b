#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "jobs/stress/input_generator.h"

namespace judge {

/// The round that ended a search.
struct FailingRound {
    std::uint32_t seed;
    Counterexample example;
    std::string breakage = {};  ///< If it was not the solution that failed: which program did, and how.
};

struct Search {
    std::size_t rounds = 0;  ///< Up to and including the one that ended it.
    std::size_t rounds_run =
        0;  ///< In `time`. Those are left out whose input was skipped, as a format's repeated one is.
    std::size_t distinct_inputs = 0;
    Duration time{};
    std::optional<FailingRound> failure = {};
    std::size_t repeats = 0;  ///< Rounds with the input of the one that ended before them.
    /// By the reason, the rounds that prove nothing. Only an input from a format can be passed over.
    std::map<std::string, std::size_t> passed_over = {};
    std::size_t judged = 0;
    /// Of the rounds that passed.
    std::uint32_t slowest_seed = 0;
    Duration slowest{};
    Bytes peak_memory{};
};

/// As in "900 rounds in 2 s, 450 rounds a second, 897 distinct inputs".
std::string describe(const Search& search);

struct SearchBounds {
    std::uint32_t seed;
    Duration time;
    std::size_t rounds = -1UL;
    Duration reference_limit{};  ///< If it has been lowered, for messages.
    bool is_measured = false;    ///< The solution's time and memory will be reported, so its runs are ordinary ones.
};

/// Tries seed after seed on all workers. What it finds is the first failing round, whichever ended first, so it does
/// not depend on their number. `search` is up to date also when an interrupt passes through.
void search_for_failure(const InputTester& tester, const SeededInputs& inputs, const Evaluator& solution,
                        const SearchBounds& bounds, Search& search);

/// Some formats cannot be shrunk far. So if the input is large, the next seeds get a chance to fail on a smaller one.
void prefer_smaller_failure(const InputTester& tester, const SeededInputs& inputs, const Evaluator& solution,
                            FailingRound& found);

}  // namespace judge
