#pragma once

#include <vector>

#include "evaluate/job_context.h"
#include "model/problem.h"

namespace judge {

/// Has the reference answer a package's stored inputs that have no answer file. Returns the files that it wrote.
std::vector<fs::path> write_missing_answers(const JobContext& context, const Problem& problem);

}  // namespace judge
