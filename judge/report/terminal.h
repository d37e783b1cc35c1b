#pragma once

#include <string>
#include <vector>

#include "jobs/doctor/doctor.h"
#include "jobs/export/export.h"
#include "jobs/format/format.h"
#include "jobs/generate/generate.h"
#include "jobs/listen/listen.h"
#include "jobs/run/run.h"
#include "jobs/stress/stress.h"
#include "jobs/submit/submit.h"
#include "jobs/test/test.h"
#include "model/diff_result.h"
#include "model/mutation_result.h"
#include "model/report.h"
#include "package/starter.h"
#include "report/style.h"

namespace judge {

/// The case that decided a run, and a summary. `command` repeats the run, if it is followed by --only; it may be empty.
std::string render_run(const RunResult& run, const std::string& command, const Style& style);

/// These are the two halves of render_run().
std::string render_failures(const RunResult& run, const std::string& command, const Style& style);
std::string render_summary(const RunResult& run, const Style& style);

/// Shows the case that decided each run that is not accepted.
std::string render_each_failure(const std::vector<RunResult>& runs, const Style& style);

/// Gives a line such as "97 AC, 903 WA of 1000".
std::string render_tally(const RunResult& run, const Style& style);

/// Writes all that a solution printed on one case, a piece at a time, as it may be large.
void write_case_streams(const CaseStreams& streams, const Style& style, const Sink& sink);

/// Tells the user of `judge run` what to type.
std::string render_prompt(Prompt prompt, const Style& style);

/// Shows all of a saved report.
std::string render_report(const Report& report, const Style& style);

/// Shows both solutions' tallies, the verdicts that changed, the first new failure, and the timing.
std::string render_diff(const DiffResult& diff, const Style& style);

/// A diff's closing line.
std::string render_regressions(const DiffResult& diff, const Style& style);

/// Gives words such as "< -> <=" or "dropped ++i;". It is printable.
std::string summary_of(const Mutation& mutation);

/// The survivors, the holes with their inputs, and a tally.
std::string render_mutation(const MutationResult& result, const Style& style);

/// Shows the languages, the containment and the places that `judge doctor` found.
std::string render_machine(const MachineResult& machine, const Style& style);

// What `judge stress` and `judge shrink` print.

std::string render_guessed_format(const GuessedFormat& format, const Style& style);

/// Shows how many rounds were run, and why some were passed over.
std::string render_search(const Search& search);

/// `command` repeats the failure.
std::string render_counterexample(const KeptCounterexample& kept, const std::string& command, const Style& style);

std::string render_no_failure(const StressResult& result, const Style& style);

// What the commands for setting a problem print.

std::string render_next_steps(const std::string& new_problem, StarterKind kind);
std::string render_generation(const GenerateResult& result, const Style& style);
std::string render_checked_input(const CheckedInput& checked);
std::string render_export(const ExportResult& result);

// What `judge listen` and `judge submit` print.

std::string render_received(const ReceivedProblem& problem, const Style& style);
std::string render_overruled(const Strings& objections, const Style& style);
std::string render_destination(const Destination& to, const std::string& file_name, Bytes size, const Style& style);
std::string render_submission(const SubmitResult& result, const Style& style);

}  // namespace judge
