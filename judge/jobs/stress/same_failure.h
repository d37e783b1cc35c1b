#pragma once

#include <optional>
#include <string>

#include "evaluate/served_runs.h"
#include "input/statement/statement.h"
#include "jobs/stress/input_tester.h"

namespace judge {

/// A built solution, and what tries it on new inputs.
struct SolutionUnderTest {
    const InputTester& tester;
    const Evaluator& solution;
    const input::OutputRules* stated = nullptr;  ///< The statement says this of outputs, and no checker does.

    /// Whether the result is a WA only because the output is another one of several that may be right.
    bool may_be_another_answer(const CaseResult& result) const;
};

/// Tells whether another input shows the failure that a first one does, and is as good a proof of it: the validators
/// accept it, the reference passes it, and the solution gets the same verdict.
///
/// Shrinking would lead an input that exceeds a limit to the very edge of it, where the next run may pass. So another
/// input has to exceed that limit by half, or by as many tenths as the first does. And if the reference keeps within
/// the limits on the first, it has to on the other.
class SameFailure {
public:
    /// It runs the solution again if the verdict is TLE, MLE or OLE.
    SameFailure(const SolutionUnderTest& subject, Worker& worker, const Counterexample& first);
    SameFailure(const SameFailure&) = delete;
    SameFailure& operator=(const SameFailure&) = delete;

    std::optional<Counterexample> shown_by(std::string input) const;

    /// Shrinks `example`, and returns whether it finished in time. Inputs that show the failure in ordinary runs take
    /// the example's place on the way, so that little is lost when an interrupt passes through. `progress` may be null.
    bool reduce(Counterexample& example, ShrinkGuide guide, Duration budget, Observer* progress = nullptr) const;

    /// Says why that example may prove less than it seems to.
    Strings doubts_about(const Counterexample& example) const;

private:
    /// Returns work that tells whether the candidate's input shows the failure, and fills in the rest of it.
    std::function<bool()> trial_of(Counterexample& candidate) const;
    Finding look_at(Counterexample& candidate) const;
    /// Fills in the answer.
    std::optional<CaseResult> failure_on(TextCase& text_case) const;
    bool fails_with_limit_raised(int tenths, const TextCase& text_case) const;
    /// Returns the reference's result, if it exceeds a limit.
    std::optional<CaseResult> excess_of_reference(const TextCase& text_case) const;

    SolutionUnderTest subject_;
    const InputTester& tester_ = subject_.tester;
    Worker& worker_;
    CaseResult first_;
    int margin_in_tenths_ = 0;
    bool reference_exceeded_ = false;
};

}  // namespace judge
