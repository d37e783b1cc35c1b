#pragma once

#include <memory>
#include <optional>
#include <string>

#include "corpus/data_producer.h"
#include "corpus/validation.h"
#include "evaluate/evaluator.h"
#include "input/shrink/shrink.h"
#include "model/case_score.h"

namespace judge {

struct ReferenceRun {
    std::optional<std::string> fault = {};  ///< What went wrong, if the reference did not end well.
    Outcome outcome = {};
};

/// Makes cases of inputs that no corpus has, and tries solutions on them. Any number of workers may use it at once.
class InputTester {
public:
    /// `reference` works out the answers. If it is empty, only an interactor can find an output wrong.
    InputTester(const JobContext& context, const PreparedProblem& prepared, const fs::path& reference,
                SharedSettings settings);

    /// Inputs that nobody wrote for a brute force may well be too much for it, or make it hang. So the tester that
    /// this returns stops the reference at a few times what it takes on `small_cases`, whose answers are filled in.
    /// It is an Error if the reference fails on the first of those, or crashes on another.
    InputTester with_reference_limited_by(Worker& worker, std::vector<TextCase>& small_cases) const;
    /// The same for inputs at the bounds, on which even a fast reference needs some of the problem's time limit.
    InputTester for_large_inputs(Duration most = Duration::max()) const;
    /// The one that this returns finds only crashes and exceeded limits.
    InputTester without_reference() const;
    /// It is zero unless the tester was made by with_reference_limited_by().
    Duration reference_limit() const { return reference_limit_; }

    bool validates() const { return !validators_->empty(); }
    /// Says why the input is not valid. A valid input has no refusal.
    std::optional<std::string> refusal(Worker& worker, const std::string& input) const;
    /// The guide has the problem's format, if there is one.
    ShrinkGuide shrink_guide() const;

    /// Fills in the answer of `text_case`.
    ReferenceRun answer(Worker& worker, TextCase& text_case) const;

    bool checks_outputs() const { return reference_ || !prepared_.problem->task.has_answers(); }
    bool works_out_answers() const { return answers_.has_value(); }
    bool has_reference() const { return reference_.has_value(); }
    /// Judges the reference as a solution.
    CaseResult judge_reference(Worker& worker, const TextCase& text_case, const Limits& limits) const;
    /// Says why the checker or interactor does not accept the reference on a case that has its answer. A brute force
    /// need not keep to the problem's limits.
    std::optional<std::string> fault_of_reference(Worker& worker, const TextCase& text_case) const;

    /// Writes the case to files, which last until the worker's next call.
    Case as_case(Worker& worker, const TextCase& text_case) const;
    /// An output that the checker scores worse than the reference's is WA.
    CaseResult judge(Worker& worker, const Evaluator& solution, const TextCase& text_case) const;

    const JobContext& context() const { return context_; }
    const PreparedProblem& prepared() const { return prepared_; }

private:
    class ReusedFiles;

    CaseResult with_own_worth(CaseResult result) const;
    /// Asks the checker or interactor about the reference. The result is AC if there is none to ask.
    CaseResult result_of_reference(Worker& worker, const TextCase& text_case) const;
    /// Whether stored cases have answers that the jury may read, though a new input gets none.
    bool lacks_answer() const;
    InputTester with_reference_limit(Duration limit) const;

    const JobContext& context_;
    const PreparedProblem& prepared_;
    SharedSettings settings_;
    std::optional<CaseWorth> worth_;  ///< What a new case is worth, if the problem is scored.
    std::shared_ptr<const Validators> validators_;
    std::shared_ptr<ReusedFiles> files_;
    std::optional<Program> reference_;
    std::optional<DataProducer> answers_;
    Duration reference_limit_{};
};

/// Collects a DataProducer's output in `text`, up to kLargestTextCase.
std::function<Sink()> collecting_into(std::string& text, std::string_view what);

}  // namespace judge
