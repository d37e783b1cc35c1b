#pragma once

#include "cli/options.h"

namespace judge {

bool claims_stdout(const ReportOptions& options);

/// Fails now, rather than after a long run, if a report cannot be written or would replace something else.
void check_report_files(const ReportOptions& options);

void write_report_files(const ReportOptions& options, const Report& report);

std::vector<fs::path> report_paths(const ReportOptions& options);

}  // namespace judge
