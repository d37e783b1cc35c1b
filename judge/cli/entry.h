#pragma once

#include <functional>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace judge {

/// Runs a command, once its options are parsed. Returns the exit status.
using Action = std::function<int()>;
using DefineCommand = Action (*)(CLI::App& command);

// Only judge-online has these. Completion and the manual are among them because they need every command's options.
Action define_listen(CLI::App& command);
Action define_submit(CLI::App& command);
Action define_completion(CLI::App& command);
Action define_manual(CLI::App& command);

struct OnlineCommands {
    DefineCommand listen = nullptr;
    DefineCommand submit = nullptr;
    DefineCommand completion = nullptr;
    DefineCommand manual = nullptr;
};

/// All that main() does: runs the command, and turns whatever goes wrong into a message and an exit status.
int run_command_line(int argc, char** argv, const OnlineCommands& online);

}  // namespace judge
