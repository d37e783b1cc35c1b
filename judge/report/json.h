#pragma once

#include "base/byte_stream.h"
#include "model/report.h"

namespace judge {

/// Raised only for a change that would mislead a reader of the old format; fields may be added without it.
constexpr int kReportFormat = 1;

/// Writes a case at a time, so that the report is never in memory whole. docs/reports.md lists the fields.
void write_json(const Report& report, const Sink& sink);

}  // namespace judge
