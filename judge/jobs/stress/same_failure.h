#pragma once

#include <optional>
#include <string>

#include "jobs/stress/input_tester.h"
#include "jobs/stress/inputs/reference_probe.h"

namespace judge {

/// A built solution, and what tries it on new inputs.
struct SolutionUnderTest {
    const InputTester& tester;
    const Evaluator& solution;
    const ReferenceProbe* probe = nullptr;  ///< It stands in for a validator where the inputs are guessed.

    /// Says why a case that has its answer is likely to be illegal, if the probe finds a reason.
    std::optional<std::string> objection_to(Worker& worker, const TextCase& text_case) const {
        return probe != nullptr ? probe->objection_to(worker, text_case) : std::nullopt;
    }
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

    /// Shrinks `example`, and returns whether it finished in time. Each input that shows the failure takes the
    /// example's place, so that is the best so far also when an interrupt passes through. `progress` may be null.
    bool reduce(Counterexample& example, ShrinkGuide guide, Duration budget, Observer* progress = nullptr) const;

    /// Says why that example may prove less than it seems to.
    Strings doubts_about(const Counterexample& example) const;

private:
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
