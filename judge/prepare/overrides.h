#pragma once

#include <optional>
#include <string>

#include "model/problem.h"

namespace judge {

/// Limits, comparison and jury from the command line, which take the place of the problem's own.
struct Overrides {
    std::optional<double> time_limit_seconds;
    std::optional<double> memory_mib;
    std::optional<double> output_mib;
    ComparisonChoice comparison;
    std::string checker;
    std::string interactor;
    std::optional<std::string> tool_accepts;
    std::string validator;
    Strings graders;
    std::optional<Convention> convention;

    /// The whole paths of the programs that are named.
    std::vector<fs::path> programs() const;
};

Problem with_overrides(Problem problem, const Overrides& overrides);

}  // namespace judge
