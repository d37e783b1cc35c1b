#pragma once

#include "base/text.h"
#include "base/units.h"

namespace judge {

/// Runs one of the user's own tools on the harness's stdout and stderr, with no limits and no containment. Only the
/// tool reacts to Ctrl-C meanwhile. Returns whether it succeeded.
bool run_in_foreground(const Strings& arguments, const Strings& environment, int input, Bytes stack);

}  // namespace judge
