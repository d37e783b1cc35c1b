#pragma once

#include "evaluate/job_context.h"
#include "evaluate/tasks/task.h"

// What is said of a verdict once it is given. Nothing here changes one.

namespace judge {

/// Gives a result that is not AC its evidence: the input, a hint, and stderr or what a sanitizer reported there.
void add_evidence(const CaseRun& run, const TaskResult& done, CaseResult& result);

/// Runs the solution on `test` again, built with sanitizers, and adds what they found to `crash`.
void explain_crash(const JobContext& context, const PreparedProblem& prepared, const Program& solution,
                   const Case& test, CaseResult& crash);

/// The compiler's warnings, but for those about libraries and the problem's graders.
Strings warnings_of(const Problem& problem, const Program& solution);

}  // namespace judge
