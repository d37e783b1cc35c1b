#pragma once

#include "evaluate/evaluator.h"

namespace judge {

/// If the case's input has several rounds, finds the one that went wrong, and adds it to the evidence of `failure`.
/// No reference is needed: the solution is run on the first so many rounds, which shows where each one's output ends.
/// It gives up after a few seconds, or if the rounds do not seem to be answered one by one.
void find_failing_round(const JobContext& context, const PreparedProblem& prepared, const Program& solution,
                        const Case& test, CaseResult& failure);

}  // namespace judge
