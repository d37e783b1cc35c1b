#pragma once

#include "base/byte_stream.h"
#include "model/report.h"

namespace judge {

/// One page that needs nothing else: for each problem a table of the runs, a grid of runs against cases, and their
/// times against the limit. A click on a cell shows that case.
void write_html(const Report& report, const Sink& sink);

}  // namespace judge
