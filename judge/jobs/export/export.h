#pragma once

#include "evaluate/job_context.h"
#include "model/problem.h"

namespace judge {

enum class PackageFormat { legacy, current };

/// Writes a package as a zip that needs nothing else: all cases, the variants as its submissions, and its programs
/// with their headers. The same problem gives the same bytes. What the format cannot express is an Error if verdicts
/// depend on it, and else a note. Returns the number of cases.
std::size_t export_package(const JobContext& context, Problem problem, PackageFormat format, const fs::path& zip);

}  // namespace judge
