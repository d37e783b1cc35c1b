#pragma once

#include "evaluate/prepared_problem.h"
#include "model/diff_result.h"

namespace judge {

/// On each case that has no answer and on which both ended well, runs them again, with the old solution's output in
/// the answer's place. A changed output stays UNCHECKED, since either may be the right one, and shows the difference.
void compare_outputs(const JobContext& context, const PreparedProblem& prepared, const fs::path& old_source,
                     const Program& current, DiffResult& diff);

}  // namespace judge
