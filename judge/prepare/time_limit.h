#pragma once

#include <map>
#include <optional>

#include "evaluate/prepared_problem.h"

namespace judge {

/// The slowest of the cases on which the variant must be in time.
Duration slowest_in_time(const Variant& variant, const RunResult& run);

/// The least limit that the rule allows above that time.
Duration limit_above(Duration slowest, const TimeRule& rule);

struct InferredLimit {
    Duration limit;
    /// By the variant's index: the runs that it was inferred from, where they hold under it too.
    std::map<std::size_t, RunResult> runs = {};
};

/// The limit that a problem's variants call for, on all its cases. Nothing if none of them can be run.
/// What was measured is kept in the cache, and taken from there if `may_recall`.
std::optional<InferredLimit> infer_time_limit(const JobContext& context, PreparedProblem prepared, bool may_recall);

}  // namespace judge
