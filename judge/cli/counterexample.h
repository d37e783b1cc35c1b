#pragma once

#include <optional>
#include <string>

#include "cli/command_context.h"
#include "stress/input_tester.h"

namespace judge {

// What `judge stress` and `judge shrink` have in common.

struct CounterexampleOptions {
    std::string solution;
    std::string problem;
    std::string reference;
    std::string output;
    bool save = false;
    bool debug = false;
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
    const InputTester& tester() const { return *tester_; }
    Worker& worker() { return context_.workers.first(); }

    /// Null, with the compiler's messages shown, if the solution does not compile.
    const Evaluator* build_solution();

    /// Shrinks it, shows it and writes it to a file; the last two also after Ctrl-C.
    void conclude(Counterexample example, Duration shrinking_time);

    /// Writes the case, and returns the path of its input.
    fs::path keep(const TextCase& text_case, bool with_answer) const;

private:
    void present(Counterexample& example, std::size_t first_size, std::string_view remark);

    const CounterexampleOptions& options_;
    CommandContext context_;
    fs::path solution_;
    PreparedProblem prepared_;
    const Case* original_ = nullptr;  ///< The problem's case that is being shrunk, if it is one.
    std::optional<InputTester> tester_;
    Build build_;
    std::optional<Evaluator> evaluator_;
};

}  // namespace judge
