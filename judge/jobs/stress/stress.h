#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "jobs/stress/counterexample.h"
#include "jobs/stress/search.h"

namespace judge {

struct StressRequest : CounterexampleRequest {
    std::string generator;
    std::optional<std::uint32_t> seed;
    Duration time = std::chrono::seconds(30);
    std::optional<std::size_t> rounds;
    bool large = false;  ///< The inputs are at the bounds of the format, and the solution is measured on them.
};

/// A format that a search has inferred, as the user is to see it.
struct GuessedFormat {
    std::string text;
    std::size_t sample_count;
    std::string statement;  ///< It names the file that was read too, if one was.
    Strings unread;
    std::string how_to_save;
    std::string how_to_show;    ///< It is a command.
    bool is_understood;         ///< If not, the inputs are samples with a few values changed.
    bool has_other_generators;  ///< The problem has generators, but none is known to take a seed.
    bool takes_turns;           ///< A generator makes every other input.
    bool is_new;                ///< The last search on this problem did not show the same.
};

/// A search and its shrinking take long, so each step is shown when it is known.
class StressObserver {
public:
    virtual ~StressObserver() = default;
    virtual void format_inferred(const GuessedFormat& format) = 0;
    virtual void search_started(std::uint32_t seed) = 0;
    /// It is called after Ctrl-C too.
    virtual void search_ended(const Search& search) = 0;
    virtual void shrinking_started(const std::string& origin_of_input) = 0;
};

/// How near to its limits the solution came on large inputs.
struct LargeInputFigures {
    Limits limits;
    Duration slowest;
    std::string origin_of_slowest;
    Bytes peak_memory;
    bool is_debug_build;
    std::size_t rounds;
    std::size_t rounds_planned;
};

struct StressResult {
    std::optional<RunResult> not_compiled = {};
    std::optional<KeptCounterexample> counterexample = {};
    // The rest tells how much a search that found nothing has shown.
    bool has_guessed_bounds = false;
    bool checked_outputs = true;
    std::string several_answers = {};  ///< Outputs differed, which this sentence of the statement may allow.
    std::optional<LargeInputFigures> large = {};
};

/// Searches for an input that the solution fails on, shrinks it, and writes it to a file.
StressResult stress(const JobContext& context, const StressRequest& request, StressObserver& observer);

}  // namespace judge
