#pragma once

#include "model/limits.h"
#include "sandbox/process/command.h"

namespace judge {

/// A run that has used this multiple of its time limit is clearly too slow.
constexpr double kClearlyTooSlow = 1.5;

/// Whether a run ended so far from each limit, on either side, that another would end in the same way.
bool is_clear_of_limits(const Outcome& outcome, const Limits& limits);

}  // namespace judge
