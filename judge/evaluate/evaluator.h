#pragma once

#include <vector>

#include "evaluate/prepared_problem.h"

namespace judge {

struct EvaluatorOptions {
    double grace = 1;         ///< A run is stopped only at this multiple of the time limit, to show how far past it is.
    fs::path dialogues = {};  ///< Where to save each interactive run, as CASE.interaction.
    Strings sought_messages = {};  ///< For CaseResult::messages_found.
};

/// Judges one built solution on any case of a problem. Any number of workers may use it at once.
class Evaluator {
public:
    Evaluator(const PreparedProblem& prepared, const Program& solution, Observer& observer,
              EvaluatorOptions options = {});

    struct Attempt {
        CaseResult result;  ///< With evidence unless accepted.
        Outcome outcome;    ///< The solution's own.
    };
    /// It may run the solution more than once; see fairness.h.
    Attempt judge(Worker& worker, const Case& test) const;

    const Program& solution() const { return solution_; }
    /// The problem's, or wider ones for a solution that is built with sanitizers.
    const Limits& limits() const { return limits_; }

private:
    Limits limits_on(const Case& test) const;
    Attempt judge_once(Worker& worker, const Case& test, const Limits& limits, double grace) const;

    const PreparedProblem& prepared_;
    const Program& solution_;
    Observer& observer_;
    EvaluatorOptions options_;
    Limits limits_;
    Command command_;
    std::vector<NamedFiles> named_files_;
};

}  // namespace judge
