#pragma once

#include <string>
#include <vector>

#include "model/diff_result.h"
#include "model/mutation_result.h"
#include "model/report.h"
#include "report/style.h"

namespace judge {

/// The case that decided a run, and a summary. `command` repeats the run, if it is followed by --only; it may be empty.
std::string render_run(const RunResult& run, const std::string& command, const Style& style);

/// The two halves of that.
std::string render_failures(const RunResult& run, const std::string& command, const Style& style);
std::string render_summary(const RunResult& run, const Style& style);

/// As in "97 AC, 903 WA of 1000".
std::string render_tally(const RunResult& run, const Style& style);

/// All of a saved report.
std::string render_report(const Report& report, const Style& style);

/// Both solutions' tallies, the verdicts that changed, the first new failure, and the timing.
std::string render_diff(const DiffResult& diff, const Style& style);

/// A diff's closing line.
std::string render_regressions(const DiffResult& diff, const Style& style);

/// As in "< -> <=" or "dropped ++i;". It is printable.
std::string summary_of(const Mutation& mutation);

/// The survivors, the holes with their inputs, and a tally.
std::string render_mutation(const MutationResult& result, const Style& style);

}  // namespace judge
