#pragma once

#include <optional>
#include <string>

#include "cli/command_context.h"
#include "cli/run_input.h"
#include "evaluate/evaluator.h"

namespace judge {

// The parts of `judge run`.

/// Adds the input to the problem's cases. On a terminal it asks for the answer, which may be `output`.
void save_as_case(CommandContext& context, const Problem& problem, RunInput& input,
                  const std::optional<std::string>& output);

/// Starts gdb on the solution, with the input as its stdin unless that is the terminal's. Returns the exit status.
int open_in_gdb(CommandContext& context, const Evaluator& solution, RunInput& input, bool is_interactive);

}  // namespace judge
