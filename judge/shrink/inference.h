#pragma once

#include "shrink/extents.h"

namespace judge {

/// The shape that explains the input in the fewest bits, as far as a bounded search finds. There always is one.
Shape infer_shape(const TokenLines& input, Guess guess);

/// Any number of lines of any tokens.
Shape formless_shape();

}  // namespace judge
