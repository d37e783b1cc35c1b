#pragma once

#include <cstddef>
#include <optional>

#include "base/byte_stream.h"
#include "model/comparison.h"

namespace judge {

/// The memory that a comparison takes. Tests shrink it, to put its edges everywhere.
struct Window {
    std::size_t reach = 4096;  ///< A token of this many bytes or more is never taken for a number.
    std::size_t block = 1 << 17;
};

/// Reads both streams up to their first difference, or to their ends if there is none.
std::optional<Difference> compare(ByteStream& output, ByteStream& answer, const Comparison& rules, Window window = {});

}  // namespace judge
