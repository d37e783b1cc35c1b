#pragma once

#include <string_view>

#include "base/byte_stream.h"
#include "model/report.h"

namespace judge {

/// Without the byte order mark, Excel would not take the file for UTF-8.
constexpr std::string_view kCsvHeader =
    "\xEF\xBB\xBFsolution,problem,verdict,passed,cases,score,max_score,slowest_ms,memory_kib,detail\r\n";

/// A row for each solution, variants too.
void write_csv(const Report& report, const Sink& sink);

}  // namespace judge
