#pragma once

#include <optional>
#include <vector>

#include "evaluate/evaluation.h"

namespace judge {

/// How many times as much the new solution takes as the old, by the median of paired runs.
struct Ratio {
    double median;
    double low;  ///< With 99% confidence, whatever the distribution of the noise.
    double high;
};

constexpr std::size_t kLeastPairs = 8;

/// Of at least kLeastPairs ratios.
Ratio estimate_ratio(std::vector<double> ratios);

struct Timing {
    Ratio time;
    Ratio memory;
    Duration old_time;  ///< The medians, for all the cases that were timed together.
    Duration new_time;
    Bytes old_memory;
    Bytes new_memory;
    std::size_t cases;
    std::size_t pairs;

    /// Slower by more than a tenth with confidence, and by enough that it is not the start-up that differs.
    bool is_clearly_slower() const;
};

struct Contrast {
    RunResult before;
    RunResult after;
    std::optional<Timing> timing = {};  ///< If there are cases that both pass.

    /// Whether the case fails now, and did not before.
    bool is_new_failure(std::size_t index) const;
};

/// Judges both on every case. Then it times them in turn and alone on the slowest cases that both pass, for about
/// `timing_budget`.
Contrast contrast(const JobContext& context, const Problem& problem, const Jury& jury, const fs::path& before,
                  const fs::path& after, Duration timing_budget);

}  // namespace judge
