#pragma once

#include <map>
#include <optional>

#include "evaluate/prepared_problem.h"

namespace judge {

/// Returns the time of the slowest of the cases on which the variant must be in time.
Duration slowest_in_time(const Variant& variant, const RunResult& run);

/// Returns the least limit that the rule allows above that time.
Duration limit_above(Duration slowest, const TimeRule& rule);

struct InferredLimit {
    std::optional<Duration> limit;  ///< There is none if no variant could be timed.
    Strings failed = {};            ///< These variants did not end as they should, and so were left out.
    /// These runs gave the limit, and would have gone the same way under it. The key is the variant's index.
    std::map<std::size_t, RunResult> runs = {};
};

/// Infers the limit that a problem's variants call for, on all its cases. Each variant's time is kept in the cache,
/// under all that it depends on, and taken from there if `may_recall`.
InferredLimit infer_time_limit(const JobContext& context, PreparedProblem prepared, bool may_recall);

}  // namespace judge
