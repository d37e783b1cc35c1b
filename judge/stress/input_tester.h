#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/data_producer.h"
#include "corpus/validation.h"
#include "evaluate/evaluator.h"
#include "evaluate/job_context.h"

namespace judge {

/// A file at a worker's desk that is written over and over, at less cost than making it anew.
class ReusedFile {
public:
    explicit ReusedFile(const fs::path& path);

    void write(std::string_view text);
    const std::string& path() const { return path_; }
    /// At the start of the file.
    int rewound() const;

private:
    std::string path_;
    Descriptor file_;
    Descriptor reader_;
    std::string text_;
};

/// An input, with the reference's answer to it.
struct TextCase {
    std::string input;
    std::string answer = {};
};

/// Inputs and answers are kept in memory while they are searched and shrunk.
constexpr Bytes kLargestTextCase = mebibytes(64);

/// Makes cases of inputs that no corpus has, and tries solutions on them. Any number of workers may use it at once.
class InputTester {
public:
    /// The problem needs a reference, unless it is interactive.
    InputTester(const JobContext& context, const Problem& problem, const Jury& jury);

    /// A solution as this problem would run it.
    Evaluator trial_of(const Program& solution) const;

    bool validates() const { return !validators_.empty(); }

    /// Why the input is not valid, or nothing.
    std::optional<std::string> refusal(Worker& worker, const std::string& input) const;

    /// Fills in the answer. Returns what went wrong with the reference, or nothing.
    std::optional<std::string> answer(Worker& worker, TextCase& text_case) const;

    Evaluator::Attempt attempt(Worker& worker, const Evaluator& trial, const TextCase& text_case) const;
    CaseResult judge(Worker& worker, const Evaluator& trial, const TextCase& text_case) const {
        return attempt(worker, trial, text_case).result;
    }

    const JobContext& context() const { return context_; }

private:
    struct Slates {
        explicit Slates(const fs::path& private_folder)
            : input(private_folder / "question"), answer(private_folder / "expected") {}
        ReusedFile input;
        ReusedFile answer;
    };
    Slates& slates_of(Worker& worker) const;

    const JobContext& context_;
    const Problem& problem_;
    const Jury& jury_;
    std::shared_ptr<const CaseSettings> settings_;
    std::vector<std::string> skipped_;
    Validators validators_;
    std::optional<DataProducer> reference_;
    mutable std::mutex mutex_;
    mutable std::map<const Worker*, Slates> slates_;
};

/// Collects a program's output, up to the limit for a question.
Sink collecting_into(std::string& text, std::string_view what);

}  // namespace judge
