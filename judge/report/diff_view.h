#pragma once

#include <string>

#include "model/diff_result.h"
#include "report/style.h"

namespace judge {

/// Both tallies, the verdicts that changed, the first new failure, and the timing.
std::string render_diff(const DiffResult& diff, const Style& style);

/// The closing line.
std::string render_regressions(const DiffResult& diff, const Style& style);

}  // namespace judge
