#pragma once

#include <CLI/App.hpp>

#include "base/text.h"
#include "cli/entry.h"

namespace judge {

// Each command has a file with its options, a define_ function that declares them to the parser, and what it runs.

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

/// Parses the command line and runs its command. Wrong usage is an Error.
int run_command(Strings arguments, const OnlineCommands& online);

}  // namespace judge
