#pragma once

#include <functional>

#include "evaluate/evaluator.h"

namespace judge {

struct EvaluationOptions {
    /// The run ends at the first case, in corpus order, for which this holds.
    std::function<bool(const CaseResult&)> stop_at = {};
    /// On a scoring problem, whether to skip a later case of a group whose score this failure has settled.
    std::function<bool(const CaseResult& failure, const Scoring& scoring, const std::string& later)> skips = {};
    bool sanitized = false;     ///< Run every case under sanitizers, with limits to match.
    bool explain_crash = true;  ///< Run the first crash again under sanitizers.
    EvaluatorOptions each_case = {};
};

/// A solution that does not compile is a result. One in an unknown language is an Error.
Build build_solution(const JobContext& context, const Problem& problem, const fs::path& source, bool sanitized);

/// Builds a solution and runs it on all of the prepared cases.
RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const EvaluationOptions& options);

/// The same, for a solution that is built already.
RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const Build& build, const EvaluationOptions& options);

/// Runs the solution on `test` again, built with sanitizers, and adds what they found to `crash`.
void explain_crash(const JobContext& context, const PreparedProblem& prepared, const Program& solution,
                   const Case& test, CaseResult& crash);

}  // namespace judge
