#pragma once

#include <optional>
#include <string>

#include "jobs/stress/input_tester.h"

namespace judge {

/// Tells whether another input shows the failure that a first one does, and is as good a proof of it: the validators
/// accept it, the reference passes it, and the solution gets the same verdict.
///
/// Shrinking would lead an input that exceeds a limit to the very edge of it, where the next run may pass. So another
/// input has to exceed that limit by half, or by as many tenths as the first does. And if the reference keeps within
/// the limits on the first, it has to on the other.
class SameFailure {
public:
    /// It runs the solution again if the verdict is TLE, MLE or OLE.
    SameFailure(const InputTester& tester, Worker& worker, const Evaluator& solution, const Counterexample& first);
    SameFailure(const SameFailure&) = delete;
    SameFailure& operator=(const SameFailure&) = delete;

    std::optional<Counterexample> shown_by(std::string input) const;

    /// Why that example may prove less than it seems to.
    Strings doubts_about(const Counterexample& example) const;

    const InputTester& tester() const { return tester_; }
    Worker& worker() const { return worker_; }

private:
    /// Fills in the answer.
    std::optional<CaseResult> failure_on(TextCase& text_case) const;
    bool fails_with_limit_raised(int tenths, const TextCase& text_case) const;
    /// The reference's result, if it exceeds a limit.
    std::optional<CaseResult> excess_of_reference(const TextCase& text_case) const;

    const InputTester& tester_;
    Worker& worker_;
    const Evaluator& solution_;
    CaseResult first_;
    int margin_in_tenths_ = 0;
    bool reference_exceeded_ = false;
};

}  // namespace judge
