#pragma once

#include <vector>

#include "base/error.h"
#include "toolchain/precompiled/opening_line.h"

namespace judge {

/// The lines that a source starts with, up to the last system header that is worth precompiling. None if other code
/// comes first. A local header is never among them, so it cannot go stale: its own leading lines take its place.
///
/// `folders` are searched for headers before the compiler's own. `umbrella` includes the whole standard library.
std::vector<OpeningLine> read_opening_lines(const fs::path& source, const std::vector<fs::path>& folders,
                                            const std::string& umbrella);

}  // namespace judge
