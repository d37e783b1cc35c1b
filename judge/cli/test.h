#pragma once

#include <string>

#include "cli/problem_setup.h"
#include "evaluate/evaluation.h"

namespace judge {

// What `judge test` has in common with and without --watch.

EvaluationOptions evaluation_options(const Options& options, const Docket& docket);

/// The command that runs it again, to be followed by --only.
std::string command_to_repeat(const Options& options);

/// Runs again at every save, until it is interrupted.
[[noreturn]] void watch(const Options& options, const fs::path& solution);

}  // namespace judge
