#include "stress/input_tester.h"

#include <fcntl.h>
#include <unistd.h>

#include "evaluate/diagnosis.h"

namespace judge {
namespace {

/// Those of the secret cases, which a new one would be among.
std::shared_ptr<const CaseSettings> settings_for_new_cases(const Problem& problem) {
    if (problem.generated_settings) return problem.generated_settings;
    return problem.cases.empty() ? std::make_shared<const CaseSettings>() : problem.cases.back().settings;
}

}  // namespace

ReusedFile::ReusedFile(const fs::path& path)
    : path_(path), file_(open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)) {
    if (!file_) throw_errno("cannot write {}", path);
    reader_ = open_to_read(path);
}

void ReusedFile::write(std::string_view text) {
    if (text == text_) return;
    if (lseek(file_.get(), 0, SEEK_SET) != 0) throw_errno("cannot write {}", path_);
    write_all(file_.get(), text, path_);
    if (text.size() < text_.size() && ftruncate(file_.get(), std::ssize(text)) != 0)
        throw_errno("cannot write {}", path_);
    text_ = text;
}

int ReusedFile::rewound() const {
    lseek(reader_.get(), 0, SEEK_SET);
    return reader_.get();
}

InputTester::InputTester(const JobContext& context, const Problem& problem, const Jury& jury)
    : context_(context),
      problem_(problem),
      jury_(jury),
      settings_(settings_for_new_cases(problem)),
      validators_(context.toolchain, problem, skipped_) {
    for (const std::string& warning : skipped_) context.observer.note(warning, warning);
    if (!problem.interactor) reference_ = reference_of(context.toolchain, problem);
}

Evaluator InputTester::trial_of(const Program& solution) const {
    return {problem_, jury_, solution, solution.sanitized ? limits_under_sanitizers(problem_.limits) : problem_.limits,
            context_.observer};
}

InputTester::Slates& InputTester::slates_of(Worker& worker) const {
    const std::lock_guard lock(mutex_);
    return slates_.try_emplace(&worker, worker.private_folder()).first->second;
}

std::optional<std::string> InputTester::refusal(Worker& worker, const std::string& input) const {
    if (!validates()) return std::nullopt;
    ReusedFile& slate = slates_of(worker).input;
    slate.write(input);
    const Ruling ruling = validators_.validate(worker, slate.path(), *settings_);
    return ruling.verdict == Verdict::AC ? std::nullopt : std::optional(ruling.message);
}

std::optional<std::string> InputTester::answer(Worker& worker, TextCase& text_case) const {
    text_case.answer.clear();
    if (!reference_) return std::nullopt;
    ReusedFile& slate = slates_of(worker).input;
    slate.write(text_case.input);
    return reference_->run(worker, settings_->solution_arguments, slate.rewound(),
                           collecting_into(text_case.answer, "the reference's answer"));
}

Evaluator::Attempt InputTester::attempt(Worker& worker, const Evaluator& trial, const TextCase& text_case) const {
    Slates& slates = slates_of(worker);
    slates.input.write(text_case.input);
    slates.answer.write(text_case.answer);
    return trial.judge(worker, {"", slates.input.path(), slates.answer.path(), settings_});
}

Sink collecting_into(std::string& text, std::string_view what) {
    return [&text, what](std::string_view bytes) {
        if (text.size() + bytes.size() > kLargestTextCase.count)
            throw Error("{} is larger than the limit of {}", what, describe(kLargestTextCase));
        text += bytes;
    };
}

}  // namespace judge
