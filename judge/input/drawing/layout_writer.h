#pragma once

#include "input/drawing/tokens.h"

namespace judge::input {

/// Goes through the layout, and leaves the input in `drawing`. A row that finds no values is begun again a few times.
/// Throws Unmet if that does not help; it has no rule if the input grew too large.
void write_layout(Drawing& drawing);

}  // namespace judge::input
