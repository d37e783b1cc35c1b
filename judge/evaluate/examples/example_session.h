#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>

#include "evaluate/examples/example_checker.h"
#include "evaluate/tasks/task.h"

namespace judge {

/// One solution's interpreter, which is kept from one case to the next. Cases that are asked for in order thus run each
/// example once. Any other order works too, and so does any number of threads, but the interpreter then starts again.
///
/// An example that takes the interpreter with it is lost. A new interpreter runs the earlier ones again, and goes on as
/// if the lost one had never been there. Going on from a fork instead would lose the solution's threads, keep half of
/// the example's files, and count copied pages against the memory limit.
class ExampleSession {
public:
    explicit ExampleSession(const Examples& examples);

    /// Runs the examples of a case, after any earlier ones that have not run yet. With `checks` off, only how they end
    /// is judged.
    TaskResult run_case(const CaseRun& run, bool checks);

private:
    /// Brings the interpreter to just before this example, unless the solution cannot be imported.
    void go_to(std::size_t place, const CaseRun& run);
    /// A run that was cut off while the harness was suspended may not be to blame, and so gets another try.
    void forget_failures_after_pause(int pauses);
    void start(const CaseRun& run);
    Step run_next(const CaseRun& run, const Sink& errors);
    TaskResult rule_on(const Example& example, Step step, const CaseRun& run, bool checks);

    const Examples& examples_;
    std::map<std::string, std::size_t> places_;  ///< This has each case's own example, by the case's name.
    std::mutex mutex_;                           ///< This guards the rest.
    ExampleChecker checker_;
    std::unique_ptr<SteppedRun> interpreter_;
    std::size_t next_ = 0;
    std::set<std::size_t> lost_;
    int pauses_ = 0;
    std::optional<TaskResult> failed_import_;  ///< It holds for all later cases, which then take no time.
};

}  // namespace judge
