#pragma once

#include "cli/commands.h"

namespace judge {

/// All that main() does: runs the command, and turns whatever goes wrong into a message and an exit status.
int run_command_line(int argc, char** argv, const OnlineCommands& online);

}  // namespace judge
