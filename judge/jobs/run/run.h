#pragma once

#include <optional>
#include <string>

#include "evaluate/job_context.h"
#include "model/result.h"
#include "prepare/overrides.h"

namespace judge {

struct RunRequest {
    std::string solution;
    std::string input;  ///< It names a file or one of the solution's cases. If it is empty or "-", stdin is the input.
    bool save = false;  ///< The input is added to the problem's cases.
    BuildMode mode{.local = true};
    Overrides overrides;
};

/// What the user is asked to type.
enum class Prompt { input, judges_lines, rest_of_input, answer, answer_or_output };

/// The solution has the harness's own stdin, stdout and stderr, and these calls come between what it prints.
class RunObserver {
public:
    virtual ~RunObserver() = default;
    virtual void built(const Strings& warnings) = 0;
    virtual void prompt(Prompt prompt) = 0;
    /// Unless an interactor has judged it, the result says only how the solution ended.
    virtual void ended(const CaseResult& result, const Limits& limits, bool is_judged) = 0;
    /// An answer that is not written is left for the user to write there.
    virtual void saved(const fs::path& file, bool is_written) = 0;
};

struct LiveRunResult {
    Verdict verdict;
    std::optional<RunResult> not_compiled = {};
};

/// Runs a solution once, or opens it in gdb, for a person to watch.
LiveRunResult run_solution(const JobContext& context, const RunRequest& request, RunObserver& observer);

}  // namespace judge
