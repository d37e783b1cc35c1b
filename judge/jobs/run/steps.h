#pragma once

#include <optional>
#include <string>

#include "evaluate/evaluator.h"
#include "jobs/run/run.h"
#include "jobs/run/streams.h"

namespace judge {

// The steps of run_solution() that have a file of their own.

/// What the operands of `judge run` come to.
struct RunTarget {
    Problem problem;           ///< A new case would be saved into this one. It has the flags applied, and its jury.
    PreparedProblem prepared;  ///< It has no jury, unless an interactor is to play the judge.
    std::optional<Case> test;  ///< There is none for stdin.
    bool is_stored;            ///< The input is one of the problem's cases.
};

/// `input` is a file, the name of one of the solution's cases, or else empty or "-".
RunTarget find_run_target(const JobContext& context, const fs::path& solution, const std::string& input,
                          const Overrides& overrides);

/// Starts gdb on the solution, with the input as its stdin unless that is the terminal's. Returns whether gdb ended
/// well.
bool open_in_gdb(const Evaluator& solution, RunInput& input, bool is_interactive, Observer& observer);

/// Adds the input to the problem's cases. On a terminal it asks for the answer, which may be `output`.
void save_as_case(const JobContext& context, const Problem& problem, RunInput& input,
                  const std::optional<std::string>& output, RunObserver& observer);

}  // namespace judge
