#include "stress/examiner.h"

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

Slate::Slate(const fs::path& path)
    : path_(path), file_(open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)) {
    if (!file_) throw_errno("cannot write {}", path);
    reader_ = open_to_read(path);
}

void Slate::write(std::string_view text) {
    if (text == text_) return;
    if (lseek(file_.get(), 0, SEEK_SET) != 0) throw_errno("cannot write {}", path_);
    write_all(file_.get(), text, path_);
    if (text.size() < text_.size() && ftruncate(file_.get(), std::ssize(text)) != 0)
        throw_errno("cannot write {}", path_);
    text_ = text;
}

int Slate::rewound() const {
    lseek(reader_.get(), 0, SEEK_SET);
    return reader_.get();
}

Examiner::Examiner(const Workshop& workshop, const Problem& problem, const Jury& jury)
    : workshop_(workshop),
      problem_(problem),
      jury_(jury),
      settings_(settings_for_new_cases(problem)),
      validators_(workshop.toolchain, problem, skipped_) {
    for (const std::string& warning : skipped_) workshop.observer.note(warning, warning);
    if (!problem.interactor) reference_ = reference_of(workshop.toolchain, problem);
}

Trial Examiner::trial_of(const Program& solution) const {
    return {problem_, jury_, solution, solution.sanitized ? limits_under_sanitizers(problem_.limits) : problem_.limits,
            workshop_.observer};
}

Examiner::Slates& Examiner::slates_of(Worker& worker) const {
    const std::lock_guard lock(mutex_);
    return slates_.try_emplace(&worker, worker.desk()).first->second;
}

std::optional<std::string> Examiner::refusal(Worker& worker, const std::string& input) const {
    if (!validates()) return std::nullopt;
    Slate& slate = slates_of(worker).input;
    slate.write(input);
    const Ruling ruling = validators_.validate(worker, slate.path(), *settings_);
    return ruling.verdict == Verdict::AC ? std::nullopt : std::optional(ruling.message);
}

std::optional<std::string> Examiner::answer(Worker& worker, Question& question) const {
    question.answer.clear();
    if (!reference_) return std::nullopt;
    Slate& slate = slates_of(worker).input;
    slate.write(question.input);
    return reference_->run(worker, settings_->solution_arguments, slate.rewound(),
                           collecting_into(question.answer, "the reference's answer"));
}

Trial::Attempt Examiner::attempt(Worker& worker, const Trial& trial, const Question& question) const {
    Slates& slates = slates_of(worker);
    slates.input.write(question.input);
    slates.answer.write(question.answer);
    return trial.judge(worker, {"", slates.input.path(), slates.answer.path(), settings_});
}

Sink collecting_into(std::string& text, std::string_view what) {
    return [&text, what](std::string_view bytes) {
        if (text.size() + bytes.size() > kLargestQuestion.count)
            throw Error("{} is larger than the limit of {}", what, describe(kLargestQuestion));
        text += bytes;
    };
}

}  // namespace judge
