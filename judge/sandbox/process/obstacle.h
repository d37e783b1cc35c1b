#pragma once

#include <string>

#include "model/limits.h"
#include "sandbox/process/command.h"

namespace judge {

/// What of the machine or of containment got in the way of a run that has ended; see Outcome::obstacle.
std::string find_obstacle(const Outcome& outcome, const Limits& limits, const std::string& executable,
                          const std::string& scratch);

}  // namespace judge
