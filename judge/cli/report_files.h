#pragma once

#include "cli/shared_options.h"

namespace judge {

/// Has `write` fill a file, which appears whole or not at all; or stdout, for "-"; or a device or a named pipe.
void write_output(const std::string& path, const std::function<void(const Sink&)>& write);

bool claims_stdout(const ReportOptions& options);

/// Fails now, rather than after a long run, if a report cannot be written or would replace something else.
void check_report_files(const ReportOptions& options);

void write_report_files(const ReportOptions& options, const Report& report);

}  // namespace judge
