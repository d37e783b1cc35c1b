#pragma once

#include <string>

#include "model/limits.h"
#include "sandbox/process/command.h"

namespace judge {

/// Works out Outcome::obstacle for a run that has ended.
std::string find_obstacle(const Outcome& outcome, const Limits& limits, const std::string& executable,
                          const std::string& scratch, Runtime runtime);

}  // namespace judge
