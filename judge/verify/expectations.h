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

/// Whether the demand is about this case.
bool applies_to(const Expectation& demand, const std::string& case_name);

}  // namespace judge
