#pragma once

#include "cli/console.h"
#include "cli/shared_options.h"
#include "evaluate/evaluation.h"

namespace judge {

// What `judge test` has in common with and without --watch or --each.

struct TestOptions {
    std::string solution;
    std::string cases;
    Strings only;
    bool fail_fast = false;
    bool watch = false;
    Shard shard;
    bool each = false;
    bool verbose = false;
    BuildMode mode;
    std::string dialogues;
    JudgingOptions judging;
    ReportOptions reports;

    Style style_on(const Console& console) const { return {console.style().colour, console.style().width, verbose}; }
    /// The command that runs it again, to be followed by --only.
    std::string command_to_repeat() const {
        return judging.command_line(
            {"test", solution, cases, mode.sanitized ? "--debug" : "", mode.local ? "--local" : ""});
    }
};

EvaluationOptions evaluation_options(const TestOptions& options, const PreparedProblem& prepared, Console& console);

/// Judges every program in the folder that stands for the solution. Returns the exit status.
int test_each(const TestOptions& options);

/// Runs again at every save, until it is interrupted.
[[noreturn]] void watch(const TestOptions& options, const fs::path& solution);

}  // namespace judge
