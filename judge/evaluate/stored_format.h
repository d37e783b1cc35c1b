#pragma once

#include "input/format_file.h"
#include "model/problem.h"

namespace judge {

/// The problem's input.format, or else a format among its validators. Empty if there is none.
fs::path stored_format(const Problem& problem);

/// The package's constants are filled in.
input::FormatFile load_format(const Problem& problem, const fs::path& path);

}  // namespace judge
