#pragma once

#include <optional>
#include <string>

#include "cli/command_context.h"
#include "jobs/stress/input_tester.h"
#include "package/new_case.h"

namespace judge {

// What `judge stress` and `judge shrink` have in common.

struct CounterexampleOptions {
    std::string solution;
    std::string problem;
    std::string reference;
    std::string output;
    bool save = false;
    bool debug = false;
    bool takes_own_reference = true;  ///< The problem's, if none is named.
    JudgingOptions judging;
};
/// Declares all of them but SOLUTION.
void add_counterexample_options(CLI::App& command, CounterexampleOptions& options);

constexpr double kUsualShrinkingSeconds = 60;

/// A solution and a reference that are ready to run, and what becomes of an input that the solution fails on.
class CounterexampleCommand {
public:
    /// `input` is the file that is to be shrunk, and `generator` the one that the user named. Either may be empty.
    CounterexampleCommand(const CounterexampleOptions& options, const std::string& input, const std::string& generator);

    Console& console() { return context_.console; }
    const Problem& problem() const { return *prepared_.problem; }
    InputTester& tester() { return *tester_; }
    Worker& worker() { return context_.workers.first(); }

    /// Null, with the compiler's messages shown, if the solution does not compile.
    const Evaluator* build_solution();

    /// Shrinks it, shows it and writes it to a file; the last two also after Ctrl-C, or if memory runs out. With no
    /// time, it is left whole. `unlike_samples` tells what all samples have and an input has not.
    void conclude(Counterexample example, std::optional<Duration> shrinking_time,
                  const std::function<Strings(const std::string&)>& unlike_samples = {});

    /// Ends the command with an Error, and keeps the input that led to it where that replaces nothing.
    [[noreturn]] void give_up(const std::string& cause, const std::string& input) const;

private:
    /// `as_found` is empty if the input has a file of its own.
    void present(Counterexample& example, const std::string& as_found, Bytes first_size,
                 const std::optional<std::string>& remark, const Strings& doubts);
    /// A command line that fails in the same way on the case at `path`.
    std::string command_to_repeat(const fs::path& path);

    const CounterexampleOptions& options_;
    CommandContext context_;
    fs::path solution_;
    TemporaryFolder revision_;  ///< For a reference that comes from git.
    PreparedProblem prepared_;
    fs::path input_file_;  ///< If there is one, the input as it was found is safe already.
    NewCaseRules rules_;
    std::optional<InputTester> tester_;
    Build build_;
    std::optional<Evaluator> evaluator_;
};

}  // namespace judge
