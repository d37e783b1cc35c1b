#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "corpus/data_producer.h"
#include "corpus/validation.h"
#include "evaluate/evaluator.h"
#include "input/shrink/shrink.h"
#include "model/case_score.h"

namespace judge {

/// Inputs and answers are kept in memory while they are searched and shrunk.
constexpr Bytes kLargestTextCase = mebibytes(64);

/// Makes cases of inputs that no corpus has, and tries solutions on them. Any number of workers may use it at once.
class InputTester {
public:
    /// `reference` works out the answers. If it is empty, only an interactor can find an output wrong.
    InputTester(const JobContext& context, const PreparedProblem& prepared, const fs::path& reference,
                SharedSettings settings);

    bool validates() const { return !validators_.empty(); }
    /// Why the input is not valid, or nothing.
    std::optional<std::string> refusal(Worker& worker, const std::string& input) const;

    /// Fills in the answer. Returns what went wrong with the reference, or nothing.
    std::optional<std::string> answer(Worker& worker, TextCase& text_case,
                                      DataProducer::Attempt* attempt = nullptr) const;
    /// How much of an input the reference reads, however it ends.
    Bytes read_by_reference(Worker& worker, const std::string& input) const;

    /// Fills in their answers. From now on the reference is stopped at a few times what that took, which is returned.
    /// Inputs that nobody wrote for it may well be too much for a brute force, or make it hang. An Error if it fails.
    Duration limit_reference_by(Worker& worker, std::vector<TextCase>& cases);

    /// Says why a case that has its answer is likely to be illegal, where no validator can.
    using Objection = std::function<std::optional<std::string>(Worker&, const TextCase&)>;
    Objection objection_to = [](Worker&, const TextCase&) { return std::nullopt; };

    /// At first it has the problem's format, if there is one.
    ShrinkGuide& guide() { return guide_; }
    const ShrinkGuide& guide() const { return guide_; }

    bool checks_outputs() const { return reference_ || !prepared_.problem->task.has_answers(); }
    bool works_out_answers() const { return answers_.has_value(); }
    bool has_reference() const { return reference_.has_value(); }
    /// Judges the reference as a solution.
    CaseResult judge_reference(Worker& worker, const TextCase& text_case, const Limits& limits) const;
    /// Why the checker or interactor does not accept the reference on a case that has its answer, or nothing. A brute
    /// force need not keep to the problem's limits.
    std::optional<std::string> fault_of_reference(Worker& worker, const TextCase& text_case) const;

    /// Writes it to files, which last until the worker's next call.
    Case as_case(Worker& worker, const TextCase& text_case) const;
    /// An output that the checker scores worse than the reference's is WA.
    CaseResult judge(Worker& worker, const Evaluator& solution, const TextCase& text_case) const;

    const JobContext& context() const { return context_; }
    const PreparedProblem& prepared() const { return prepared_; }

private:
    CaseResult with_own_worth(CaseResult result) const;
    /// What the checker or interactor makes of the reference; AC if there is nothing to ask.
    CaseResult result_of_reference(Worker& worker, const TextCase& text_case) const;
    /// Whether stored cases have answers that the jury may read, though a new input gets none.
    bool lacks_answer() const;

    /// A file that is written over and over, at less cost than making it anew.
    struct ReusedFile {
        std::string path;
        Descriptor writer;
        std::string contents = {};
    };
    /// Returns the path of the worker's file of that name, which then holds `text`.
    const std::string& write(Worker& worker, std::string_view name, const std::string& text) const;

    const JobContext& context_;
    const PreparedProblem& prepared_;
    SharedSettings settings_;
    std::optional<CaseWorth> worth_;  ///< Of a new case, if the problem is scored.
    Strings skipped_;
    Validators validators_;
    std::optional<Program> reference_;
    std::optional<DataProducer> answers_;
    ShrinkGuide guide_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<const Worker*, std::string_view>, ReusedFile> files_;
};

/// For DataProducer::run(): collects the output in `text`, up to kLargestTextCase.
std::function<Sink()> collecting_into(std::string& text, std::string_view what);

/// The solution to compare `solution` with: the problem's reference, or an accepted variant if that is the solution
/// itself. Empty if there is none.
fs::path reference_for(const Problem& problem, const fs::path& solution);

/// What to do about that.
std::string advice_on_reference(const Problem& problem);

}  // namespace judge
