#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evaluate/job_context.h"
#include "evaluate/jury.h"
#include "model/result.h"
#include "remote/online_judge.h"

namespace judge {

/// The one file that a judge is to get: bundled if it is C or C++, in UTF-8, and under a name that judges take.
Submission submission_of(Toolchain& toolchain, const fs::path& solution);

struct FinalCheck {
    std::vector<std::string> objections = {};
    std::optional<RunResult> run = {};
};

/// Whether these very bytes fit the limit, compile alone in an empty folder and pass the problem's cases.
FinalCheck check_submission(const JobContext& context, const Problem& problem, const Jury& jury,
                            const fs::path& solution, const Submission& submission, std::optional<Bytes> limit);

}  // namespace judge
