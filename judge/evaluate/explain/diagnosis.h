#pragma once

#include <optional>
#include <string_view>

#include "model/limits.h"
#include "model/result.h"

namespace judge {

/// Reads what a debug build of `source` printed on stderr: a sanitizer's report, a panic in Rust or a run-time error in
/// Pascal. Nothing if there is none. A line of source is quoted only from a file in `quotable`.
std::optional<Diagnosis> diagnose(std::string_view error_output, const fs::path& source,
                                  const fs::path& quotable = "/");

/// Sanitizers take several times the time, and much memory of their own. Memory is then limited to half the machine's.
Limits limits_under_sanitizers(Limits limits);

}  // namespace judge
