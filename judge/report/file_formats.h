#pragma once

#include <string_view>
#include <vector>

#include "base/byte_stream.h"
#include "base/error.h"
#include "model/report.h"

namespace judge {

/// It is raised only for a change that would mislead a reader of the old format. Fields may be added without that.
constexpr int kReportFormat = 1;

/// Writes a case at a time, so that the report is never in memory whole. docs/reports.md lists the fields.
void write_json(const Report& report, const Sink& sink);

/// Reads what write_json() wrote. `file` is for messages.
Report read_json(std::string_view text, const fs::path& file);

struct SavedReport {
    fs::path file;
    Report report;
};

/// Makes one report of them all, in which the shards of a job have become what a whole run would have given.
/// A shard that is missing or there twice is an Error.
Report merge(std::vector<SavedReport> saved);

/// A run is a suite of cases. A verification is a suite with a test for the corpus and one for each variant, which
/// passes if the variant ends as expected.
void write_junit(const Report& report, const Sink& sink);

/// Writes one page that needs nothing else: for each problem a table of the runs, a grid of runs against cases, and
/// their times against the limit. A click on a cell shows that case.
void write_html(const Report& report, const Sink& sink);

/// Without the byte order mark, Excel would not take the file for UTF-8.
constexpr std::string_view kCsvHeader =
    "\xEF\xBB\xBFsolution,problem,verdict,passed,cases,score,max_score,slowest_ms,memory_kib,detail\r\n";

/// Each solution and each variant gets a row.
void write_csv(const Report& report, const Sink& sink);

}  // namespace judge
