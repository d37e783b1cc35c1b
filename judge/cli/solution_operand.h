#pragma once

#include <string>

#include <CLI/App.hpp>

#include "prepare/overrides.h"

namespace judge {

/// Declares SOLUTION as an operand that may be left out. `what` says what it may be.
void add_solution_operand(CLI::App& command, std::string& solution, const std::string& what);

/// Fills in a SOLUTION that was left out, from the working folder. A single operand that is no program is moved to
/// `next`, the operand that follows. The programs that the flags name, and `others`, are no candidates.
void settle_solution(std::string& solution, std::string& next, const Overrides& overrides, const Strings& others = {});

}  // namespace judge
