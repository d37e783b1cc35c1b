#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/options.h"

namespace judge {

/// Nothing if all that was asked for, such as the help, has been printed. Wrong usage is an Error.
std::optional<Options> parse_command_line(std::vector<std::string> arguments);

}  // namespace judge
