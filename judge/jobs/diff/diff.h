#pragma once

#include <vector>

#include "evaluate/prepared_problem.h"
#include "model/diff_result.h"

namespace judge {

constexpr std::size_t kLeastPairs = 8;

/// Of at least kLeastPairs ratios.
Ratio estimate_ratio(std::vector<double> ratios);

/// Judges both on every case, and compares their outputs where there is no answer. Then it times them in turn and
/// alone on the slowest cases that both pass, for about `timing_budget`.
DiffResult diff_solutions(const JobContext& context, const PreparedProblem& prepared, const fs::path& before,
                          const fs::path& after, Duration timing_budget);

}  // namespace judge
