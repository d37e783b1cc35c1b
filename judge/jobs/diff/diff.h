#pragma once

#include <string>
#include <vector>

#include "evaluate/job_context.h"
#include "model/diff_result.h"
#include "prepare/overrides.h"

namespace judge {

struct DiffRequest {
    std::string old_solution;  ///< It is a path, a git revision of the new solution, or REVISION:PATH.
    std::string new_solution;
    std::string cases;
    Strings only;
    Overrides overrides;
    Duration timing_budget = std::chrono::seconds(3);
};

/// Judges both on every case, and compares their outputs where there is no answer. Then it times them in turn and
/// alone on the slowest cases that both pass, for about the timing budget.
DiffResult diff_solutions(const JobContext& context, const DiffRequest& request);

constexpr std::size_t kLeastPairs = 8;

/// There must be at least kLeastPairs ratios.
Ratio estimate_ratio(std::vector<double> ratios);

}  // namespace judge
