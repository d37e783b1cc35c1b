#pragma once

#include "base/byte_stream.h"
#include "model/report.h"

namespace judge {

/// A run is a suite of cases. A verification is a suite with a test for the corpus and one for each variant, which
/// passes if the variant ends as expected.
void write_junit(const Report& report, const Sink& sink);

}  // namespace judge
