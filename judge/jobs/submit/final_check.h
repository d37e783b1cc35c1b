#pragma once

#include <optional>

#include "evaluate/prepared_problem.h"
#include "jobs/submit/online_judge.h"

namespace judge {

/// The one file that a judge is to get: bundled if it is C or C++, in UTF-8, and under a name that judges take.
Submission submission_of(Toolchain& toolchain, const fs::path& solution);

struct FinalCheck {
    Strings objections = {};
    std::optional<RunResult> run = {};  ///< If it was run, or does not compile.
};

/// Whether these very bytes fit the limit, compile alone in an empty folder and pass the cases, if any are `prepared`.
/// The user's own files are not read again, as they may have been saved since.
FinalCheck check_submission(const JobContext& context, const Problem& problem,
                            const std::optional<PreparedProblem>& prepared, const Submission& submission,
                            std::optional<Bytes> limit);

/// If the problem's own site does not take the solution's language, it names a solution that it does take.
Strings objections_of_site(const Toolchain& toolchain, const Problem& problem, const fs::path& solution);

}  // namespace judge
