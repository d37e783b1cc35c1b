// Most mutants that get past the first few inputs print what the reference does on hundreds more. To start a program
// for each of those costs far more than the run itself, so an instrumented one can fork itself for one after another.
//
// With JUDGE_SCREEN set, it reads inputs from stdin, each after its size. All outputs go to the file judge-outputs, and
// where each ends to judge-ends, up to the first run that does not end well. The first input on which it does not
// print what the reference does is then judged in the ordinary way, so screening never gives a verdict.
#pragma once

#include <span>

#include "evaluate/evaluator.h"
#include "jobs/mutate/trial.h"

namespace judge {

/// Whether a run on that case has only stdin and stdout, and the problem's own limits.
bool can_be_screened(const PreparedProblem& prepared, const Evaluator& solution, const CaseSettings& settings);

/// How many of the first trials the instrumented `program` is seen to pass.
std::size_t count_passed(Worker& worker, const PreparedProblem& prepared, const Program& program,
                         std::span<const Trial* const> trials);

}  // namespace judge
