#pragma once

#include <string>

#include "model/comparison.h"

namespace judge {

/// One printable line, as in "line 1, token 4: expected 5s, got Qd".
std::string summarize(const Difference& difference);

/// A likely reason for the difference that is easy to overlook, or nothing.
Hint hint_for(const Difference& difference, const Comparison& rules);

}  // namespace judge
