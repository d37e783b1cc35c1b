#pragma once

#include <future>
#include <optional>
#include <vector>

#include "base/encoding.h"
#include "evaluate/explain/prompts.h"
#include "evaluate/named_files.h"
#include "evaluate/prepared_problem.h"

namespace judge {

class ExampleSession;

/// All that a task type is given to run a solution once on a case.
struct CaseRun {
    const PreparedProblem& prepared;
    const Program& solution;
    const Case& test;
    Worker& worker;
    Observer& observer;
    CleanFile input;     ///< The input of this pass.
    Command command;     ///< The solution's, with the case's arguments.
    Limits limits;       ///< The run is judged by these.
    Limits stop_limits;  ///< The run is stopped at these, which may differ.
    const ProgramFiles& files;
    const std::shared_future<Prompts>& prompts;
    Sink dialogue = {};                  ///< Takes what is said, if it is to be saved.
    fs::path feedback = {};              ///< What the jury wrote in earlier passes. Empty in the first.
    ExampleSession* examples = nullptr;  ///< It is set if the cases are examples.

    /// Returns nothing if the case has no answer. Where the task needs none, an empty file takes its place.
    std::optional<CleanFile> open_answer() const;
    /// Lists the files that a checker or interactor gets.
    CaseFiles files_for_jury(const CleanFile& answer, const std::string& output) const;

    /// The verdict that follows from how the run ended; nothing if it ended well and within its limits.
    std::optional<Ruling> rule_on_solution(const Outcome& outcome) const;
};

struct TaskResult {
    Ruling ruling;
    Outcome outcome;    ///< The solution's own.
    Evidence evidence;  ///< What is particular to the task type. The evaluator adds the input and stderr.
};

/// The solution reads the input and writes an output, which is compared with the answer or given to the checkers.
TaskResult run_batch(const CaseRun& run);
/// The solution talks to the interactor, which alone sees the input.
TaskResult run_interactive(const CaseRun& run);
/// Copies of the solution talk to the manager, which alone sees the input.
TaskResult run_with_manager(const CaseRun& run);

/// The solution talks to an interactor that is a testing tool, which starts the solution itself.
TaskResult run_under_testing_tool(const CaseRun& run);

/// The solution runs for a person to watch, on `live` unless that is null. It is accepted if it ends well.
TaskResult run_unchecked(CaseRun& run, LiveInput* live);

/// Gives an output to the checkers, or compares it with the answer.
Ruling rule_on_output_file(const CaseRun& run, const fs::path& path, Evidence& evidence);

/// Puts all that the solution is to find into its working folder.
void fill_working_folder(CaseRun& run);

/// Runs one pass of the problem's task type, in a working folder that is filled afresh.
TaskResult run_pass(CaseRun& run);

/// Runs as many passes as the jury asks for. `run` is left as it was in the last.
TaskResult run_passes(CaseRun& run);

}  // namespace judge
