#pragma once

#include <functional>

#include "evaluate/evaluator.h"
#include "evaluate/job_context.h"
#include "evaluate/jury.h"
#include "model/result.h"

namespace judge {

struct EvaluationOptions {
    /// The run ends at the first case, in corpus order, for which this holds.
    std::function<bool(const CaseResult&)> stop_at = {};
    bool sanitized = false;     ///< Run every case under sanitizers, with limits to match.
    bool explain_crash = true;  ///< Run the first crash again under sanitizers.
    double grace = 1;         ///< A run is stopped only at this multiple of the time limit, to show how far past it is.
    fs::path dialogues = {};  ///< Where to save interactive runs.
};

/// Builds a solution and runs it on all of the problem's cases. One in an unknown language is an Error.
RunResult evaluate(const JobContext& context, const Problem& problem, const Jury& jury, const fs::path& source,
                   const EvaluationOptions& options);

/// The same, for a solution that is built already.
RunResult evaluate(const JobContext& context, const Problem& problem, const Jury& jury, const fs::path& source,
                   const Build& build, const EvaluationOptions& options);

/// Builds the solution with sanitizers, has `rerun` try that on the same case, and adds what they found to `crash`.
void explain_crash(const JobContext& context, const Problem& problem, const Jury& jury, const Program& solution,
                   const std::function<Outcome(const Evaluator&)>& rerun, CaseResult& crash);

}  // namespace judge
