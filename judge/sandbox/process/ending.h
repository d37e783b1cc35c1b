#pragma once

#include <string>

#include "model/limits.h"
#include "sandbox/process/command.h"

namespace judge {

/// What happened, to follow a program's name: "exited with status 3", "ran past the time limit of 1 s". It ends
/// with the obstacle, if there was one.
std::string describe_ending(const Outcome& outcome, const Limits& limits);

/// The same, followed by the last line of its stderr if there is one.
std::string describe_failure(const Outcome& outcome, const Limits& limits);

}  // namespace judge
