#pragma once

#include <string>

#include "cli/grammar.h"

namespace judge {

/// As in "judge test SOLUTION [CASES] [OPTIONS]".
std::string usage_of(const Subcommand& command);

std::string general_help();
std::string help_for(const Subcommand& command);

}  // namespace judge
