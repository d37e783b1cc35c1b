#pragma once

#include <optional>
#include <string>

#include "prepare/overrides.h"
#include "prepare/time_limit.h"

namespace judge {

/// Which of a problem's cases a command runs.
struct CaseSelection {
    std::string part = {};  ///< A case or group that was named by its path. Empty for all.
    Strings patterns = {};  ///< Any of these globs. Empty for all.
    bool none = false;      ///< The command makes its own inputs.

    bool is_all() const { return !none && part.empty() && patterns.empty(); }
    bool includes(const std::string& case_name) const;
};

// Every command that judges starts here, so all of them judge alike. The steps are, in order: apply the flags, run
// the recipe, build the jury, settle the time limit, select the cases.

/// It passes on the problem's notes. A fault in the corpus is an Error, and so is a selection that matches no case.
PreparedProblem prepare(const JobContext& context, Problem problem, const Overrides& overrides,
                        const CaseSelection& selection);

struct CheckedPreparation {
    PreparedProblem prepared;
    Strings corpus_faults;
    std::optional<InferredLimit> inferred = {};
};

/// The same for `verify`, which trusts nothing that was made or measured earlier, and reports faults and notes itself.
CheckedPreparation prepare_and_check(const JobContext& context, Problem problem, const Overrides& overrides);

/// Only the recipe is run, for `export`, which judges nothing.
Problem with_all_cases(const JobContext& context, Problem problem);

}  // namespace judge
