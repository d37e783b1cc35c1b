#pragma once

#include <optional>
#include <string_view>

#include "model/limits.h"
#include "model/result.h"

namespace judge {

/// Reads a sanitizer's report in a program's stderr. Nothing if there is none.
std::optional<Diagnosis> diagnose(std::string_view error_output);

/// Sanitizers take several times the time, and much memory of their own. Memory is then limited to half the machine's.
Limits limits_under_sanitizers(Limits limits);

}  // namespace judge
