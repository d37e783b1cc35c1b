#pragma once

#include <optional>

#include "input/core/format.h"

namespace judge::input {

/// The lowest or highest value that comparisons let an integer take anywhere in `loop`, in terms of what is known
/// before that. Nothing if they set none.
std::optional<Expression> bound_throughout(const Format& format, Id field, Id loop, bool is_upper);

/// Fills in the lowest and highest vertex. A FormatFault if the property needs them, and they have no bounds.
void find_vertices(const Format& format, Property& property);

}  // namespace judge::input
