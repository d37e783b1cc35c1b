// A testing tool starts the solution itself, and may say nothing of how that ended. So the launcher stands in twice:
//
//     runner --> launcher "tool" --> testing tool --> launcher as ./solution --> solution
//
// The first waits for a solution that the tool has left running. The second notes how each start of it ends.
#pragma once

#include <span>

namespace judge::launcher {

/// In place of TIER, followed by the tool's command.
constexpr const char* kTool = "tool";

/// A link of this name makes the launcher a meter. The files below lie beside it.
constexpr const char* kMeterLink = "solution";
/// An Order, and after it the solution's arguments and environment, each ending in NUL.
constexpr const char* kMeterOrder = ".solution-order";
/// A Report that has not ended for each start, and a final one for each end.
constexpr const char* kMeterReports = ".solution-reports";
constexpr const char* kMeterErrors = ".solution-stderr";

// Both end as their program did.
int run_tool(std::span<char* const> command);
int run_metered(const char* link);

}  // namespace judge::launcher
