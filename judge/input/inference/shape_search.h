#pragma once

#include <functional>

#include "input/inference/extents.h"

namespace judge::input {

/// The shape that explains the samples in the fewest bits; formless_shape() if none is found. Those for which
/// `is_ruled_out` is true do not count.
Shape infer_shape(const Samples& samples, Reading reading, const std::function<bool(const Shape&)>& is_ruled_out = {});

/// Any lines of any tokens.
Shape formless_shape();

}  // namespace judge::input
