#pragma once

#include <optional>
#include <string>

#include "model/result.h"
#include "prepare/overrides.h"
#include "prepare/time_limit.h"

namespace judge {

/// Which of a problem's cases a command runs.
struct CaseSelection {
    std::string part = {};  ///< A case or group that was named by its path, if any.
    Strings patterns = {};  ///< If there are any globs, a case has to match one.
    bool none = false;      ///< The command makes its own inputs.

    bool is_all() const { return !none && part.empty() && patterns.empty(); }
    bool includes(const std::string& case_name) const;
};

/// What to do where the time limit has to be inferred, which takes every variant on every case.
enum class MissingLimit {
    infer,
    /// If only some cases are selected, take the least limit that could be inferred. A run that passes under it needs
    /// no other; see must_infer_after().
    try_least,
};

// Every command that judges starts here, so all of them judge alike. The steps are, in order: apply the flags, run
// the recipe, build the jury, settle the time limit, select the cases.

/// Takes the first step alone: it applies the flags, and drops the cases that are of no use under them.
Problem as_asked_for(Problem problem, const Overrides& overrides);

/// It passes on the problem's notes. A fault in the corpus is an Error, and so is a selection that matches no case.
PreparedProblem prepare(const JobContext& context, Problem given, const Overrides& overrides,
                        const CaseSelection& selection, MissingLimit missing_limit = MissingLimit::infer);

/// Prepares for `run`, which judges only how a solution ends, in one pass. The selected case is made, and is found in
/// the problem's tree.
PreparedProblem prepare_without_jury(const JobContext& context, Problem problem, const CaseSelection& selection);

/// Whether the run has to be made again, on the problem prepared with MissingLimit::infer.
bool must_infer_after(const PreparedProblem& prepared, const RunResult& run);

struct CheckedPreparation {
    PreparedProblem prepared;
    Strings corpus_faults;
    InferredLimit inferred = {};
    Strings timing_doubts = {};  ///< Why the time limit may not be the one that a judge would infer.
};

/// Prepares for `verify`, which trusts no earlier time but what its context remembers, and reports faults and notes
/// itself. An ICPC package's files are taken as they are.
CheckedPreparation prepare_and_check(const JobContext& context, Problem problem, const Overrides& overrides);

/// Only the recipe is run, for `export`, which judges nothing.
Problem with_all_cases(const JobContext& context, Problem problem);

}  // namespace judge
