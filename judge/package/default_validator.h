#pragma once

#include <string>
#include <vector>

#include "model/comparison.h"

namespace judge {

/// The rules of the package format's default output validator under these arguments. Unlike the harness's own
/// default, it ignores letter case unless asked not to. A bad argument is an Error that names `place`.
Comparison default_validator_rules(const std::vector<std::string>& arguments, const std::string& place);

}  // namespace judge
