// A testing tool starts the solution itself, and may say nothing of how that ended. So the launcher stands in twice:
//
//     runner --> launcher "tool" --> testing tool --> launcher as ./solution --> solution
//
// The first waits for a solution that the tool has left running. The second notes how each start of it ends.
#pragma once

#include <span>

namespace judge::launcher {

/// The launcher gets this argument in place of TIER, followed by the tool's command.
constexpr const char* kTool = "tool";

/// A link of this name makes the launcher a meter. The files below lie beside it.
constexpr const char* kMeterLink = "solution";
/// This file holds an Order, and after it the solution's arguments and environment, each ending in NUL.
constexpr const char* kMeterOrder = ".solution-order";
/// This file gets an unfinished Report whenever the solution starts, and a final one whenever it ends.
constexpr const char* kMeterReports = ".solution-reports";
constexpr const char* kMeterErrors = ".solution-stderr";

// Both functions end with the exit status or signal of the program that they ran.
int run_tool(std::span<char* const> command);
int run_metered(const char* link);

}  // namespace judge::launcher
