#pragma once

#include <functional>

#include <CLI/App.hpp>

#include "base/text.h"

namespace judge {

// Each command has a file with its options, a define_ function that declares them to the parser, and what it runs.

/// Runs a command, once its options are parsed. Returns the exit status.
using Action = std::function<int()>;
using DefineCommand = Action (*)(CLI::App& command);

Action define_test(CLI::App& command);
Action define_run(CLI::App& command);
Action define_verify(CLI::App& command);
Action define_generate(CLI::App& command);
Action define_stress(CLI::App& command);
Action define_shrink(CLI::App& command);
Action define_format(CLI::App& command);
Action define_mutate(CLI::App& command);
Action define_diff(CLI::App& command);
Action define_report(CLI::App& command);
Action define_new(CLI::App& command);
Action define_export(CLI::App& command);
Action define_bundle(CLI::App& command);
Action define_doctor(CLI::App& command);

// Only judge-online has these. Completion is among them because it needs every command's options.
Action define_listen(CLI::App& command);
Action define_submit(CLI::App& command);
Action define_completion(CLI::App& command);

struct OnlineCommands {
    DefineCommand listen = nullptr;
    DefineCommand submit = nullptr;
    DefineCommand completion = nullptr;
};

/// Parses the command line and runs its command. Wrong usage is an Error.
int run_command(Strings arguments, const OnlineCommands& online);

/// All that main() does: runs the command, and turns whatever goes wrong into a message and an exit status.
int run_command_line(int argc, char** argv, const OnlineCommands& online);

}  // namespace judge
