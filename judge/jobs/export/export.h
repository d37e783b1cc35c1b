#pragma once

#include "evaluate/job_context.h"
#include "model/problem.h"

namespace judge {

enum class PackageFormat { legacy, current };

struct ExportRequest {
    std::string problem;
    std::string output;  ///< If it is empty, the zip is named after the problem.
    PackageFormat format = PackageFormat::current;
};

struct ExportResult {
    fs::path zip;
    std::size_t case_count;
    Bytes size;
};

/// Writes a package as a zip that needs nothing else: all cases, the variants as its submissions, and its programs
/// with their headers. The same problem gives the same bytes. What the format cannot express is an Error if verdicts
/// depend on it, and else a note.
ExportResult export_package(const JobContext& context, const ExportRequest& request);

}  // namespace judge
