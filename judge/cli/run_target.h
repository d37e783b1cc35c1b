#pragma once

#include <optional>
#include <string>

#include "cli/command_context.h"
#include "evaluate/prepared_problem.h"

namespace judge {

/// What the operands of `judge run` come to.
struct RunTarget {
    /// As it was read, with the flags applied.
    Problem problem;
    /// With no jury, unless an interactor is to play the judge.
    PreparedProblem prepared;
    std::optional<Case> test;  ///< Nothing for stdin.
    bool is_stored = false;    ///< It is one of the problem's cases.
};

/// `input` is a file, the name of one of the solution's cases, or else empty or "-".
RunTarget find_run_target(CommandContext& context, const fs::path& solution, const std::string& input,
                          const Overrides& overrides);

}  // namespace judge
