#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evaluate/evaluator.h"
#include "model/problem.h"
#include "model/result.h"

namespace judge {

// Most mutants that get past the first few inputs print what the reference does on hundreds more. To start a program
// for each of those costs far more than the run itself, so an instrumented one can fork itself for one after another.
//
// With JUDGE_SCREEN set, it reads inputs from stdin, each after its size. All outputs go to the file judge-outputs, and
// where each ends to judge-ends, up to the first run that does not end well. The first input on which it does not
// print what the reference does is then judged in the ordinary way, so screening never gives a verdict.

/// In a longer run, the start of the program is a small part.
constexpr Duration kLongestQuickRun = std::chrono::milliseconds(20);

struct ScreenedCase {
    std::string input;
    std::string output;  ///< The reference printed this.
    Comparison comparison;

    std::size_t size() const { return input.size() + output.size(); }
};

/// One input for mutants to be tried on, and what is known of how the reference runs on it.
struct Trial {
    // It is either a case of the corpus or a new one.
    const Case* stored = nullptr;
    const TextCase* made = nullptr;
    std::vector<bool> reached = {};             ///< It has an entry for each probe, or none if that is not known.
    std::optional<ScreenedCase> screened = {};  ///< It is there if the input can be screened.
};

/// Whether a run on that case has only stdin and stdout, and the problem's own limits.
bool can_be_screened(const PreparedProblem& prepared, const Evaluator& solution, const CaseSettings& settings);

/// Counts the first trials that the instrumented `program` is seen to pass.
std::size_t count_passed(Worker& worker, const PreparedProblem& prepared, const Program& program,
                         std::span<const Trial* const> trials);

}  // namespace judge
