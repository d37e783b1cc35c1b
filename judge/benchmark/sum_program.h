#pragma once

#include <string>

namespace judge {

/// Adds two numbers, and starts as quickly as a program can.
inline const std::string kSumProgram = JUDGE_PROGRAMS "/sum";

}  // namespace judge
