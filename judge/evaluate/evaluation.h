#pragma once

#include <functional>

#include "evaluate/evaluator.h"
#include "store/read_log.h"

namespace judge {

struct EvaluationOptions {
    /// The run ends at the first case, in corpus order, for which this holds.
    std::function<bool(const CaseResult&)> stop_at = {};
    /// On a scoring problem, whether this failure, which has settled a group's score, makes its other cases needless.
    std::function<bool(const CaseResult& failure, const Scoring& scoring)> ends_group = {};
    /// Whether to skip a later case, all of whose groups have ended. `failures` are the first of each verdict in those.
    std::function<bool(const std::vector<const CaseResult*>& failures, const std::string& later)> skips = {};
    BuildMode mode = {};
    bool explain_crash = true;  ///< Run the first crash again under sanitizers.
    bool finds_round = false;   ///< Look for the round that went wrong in the first failure.
    EvaluatorOptions each_case = {};
    ReadLog* read_log = nullptr;  ///< If this is set, it gets what the solution and the jury read.
    std::string purpose = {};     ///< The progress line has this after the solution's name.
    /// Gets each result as soon as all before it are in. It does not go with `skips`.
    std::function<void(const Case&, const CaseResult&)> show = {};
};

/// A solution that does not compile is a result. One in an unknown language is an Error.
Build build_solution(const JobContext& context, const Problem& problem, const fs::path& source, BuildMode mode = {});

/// Tells the user how a debug build is judged differently, or that there is none.
void note_debug_build(const Evaluator& evaluator, BuildMode asked, Observer& observer);

/// Builds a solution and runs it on all of the prepared cases.
RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const EvaluationOptions& options);

/// Runs a solution that is built already on all of the prepared cases.
RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const Build& build, const EvaluationOptions& options);

}  // namespace judge
