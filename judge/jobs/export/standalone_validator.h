#pragma once

#include <string>

#include "input/format_file.h"

namespace judge {

/// One C++17 source that validates stdin by the format, as a package's validator does. It is the harness's own reader
/// with the format's text, so the two cannot disagree. Arguments such as n=1..10 narrow a range.
std::string standalone_validator(const input::FormatFile& file);

}  // namespace judge
