#pragma once

#include <vector>

#include "model/result.h"

namespace judge {

/// Each run's results, set so that those of one case have one index. A case that a run skipped is null, and those
/// after its last are left off. `names` gets the case of each index.
std::vector<std::vector<const CaseResult*>> in_columns(const std::vector<const RunResult*>& runs,
                                                       std::vector<std::string_view>& names);

}  // namespace judge
