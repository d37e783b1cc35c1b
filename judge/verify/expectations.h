#pragma once

#include <string>

#include "model/problem.h"
#include "model/result.h"

namespace judge {

/// Holds a run against what its variant demands.
VariantResult assess(const Variant& variant, RunResult run);

/// Whether a TLE on this case settles how the variant is assessed, as far as is worth waiting for: either it is
/// forbidden there, or it is all that the variant requires.
bool is_settled_by_timeout(const Variant& variant, const std::string& case_name);

/// A warning if the variant's time is closer to the limit than the rule allows.
std::optional<std::string> check_margin(const Variant& variant, const RunResult& run, const TimeRule& rule);

}  // namespace judge
