#pragma once

#include "cli/shared_options.h"
#include "evaluate/evaluation.h"

namespace judge {

// What `judge test` has in common with and without --watch.

struct TestOptions {
    std::string solution;
    std::string cases;
    Strings only;
    bool fail_fast = false;
    bool watch = false;
    Shard shard;
    bool debug = false;
    std::string dialogues;
    JudgingOptions judging;
    ReportOptions reports;

    /// The command that runs it again, to be followed by --only.
    std::string command_to_repeat() const {
        return judging.command_line({"test", solution, cases, debug ? "--debug" : ""});
    }
};

EvaluationOptions evaluation_options(const TestOptions& options, const PreparedProblem& prepared);

/// Runs again at every save, until it is interrupted.
[[noreturn]] void watch(const TestOptions& options, const fs::path& solution);

}  // namespace judge
