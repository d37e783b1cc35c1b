#include "jobs/stress/input_tester.h"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "base/paths.h"
#include "evaluate/fairness.h"

namespace judge {
namespace {

/// A new case is worth what the last stored case with its settings is, or else what the last of all is.
std::optional<CaseWorth> worth_of_new_case(const Problem& problem, const CaseSettings& settings) {
    const std::vector<const Case*> cases = problem.is_scored() ? problem.cases() : std::vector<const Case*>();
    if (cases.empty()) return std::nullopt;
    const auto alike =
        std::find_if(cases.rbegin(), cases.rend(), [&](const Case* test) { return *test->settings == settings; });
    return case_worths(problem.root).at(alike != cases.rend() ? (*alike)->name : cases.back()->name);
}

}  // namespace

/// To write a file over and over costs less than to make it anew.
class InputTester::ReusedFiles {
public:
    /// Returns the path of the worker's file of that name, which then holds `text`.
    const std::string& write(Worker& worker, std::string_view name, const std::string& text) {
        std::unique_lock lock(mutex_);
        File& file = files_[{&worker, name}];
        lock.unlock();
        if (!file.writer) file.writer = open_to_write(file.path = worker.private_folder() / name);
        if (text == file.contents) return file.path;
        if (lseek(file.writer.get(), 0, SEEK_SET) != 0) throw_errno("cannot write {}", file.path);
        write_all(file.writer.get(), text, file.path);
        if (text.size() < file.contents.size() && ftruncate(file.writer.get(), std::ssize(text)) != 0)
            throw_errno("cannot write {}", file.path);
        file.contents = text;
        return file.path;
    }

private:
    struct File {
        std::string path;
        Descriptor writer;
        std::string contents;
    };

    std::mutex mutex_;
    std::map<std::pair<const Worker*, std::string_view>, File> files_;
};

InputTester::InputTester(const JobContext& context, const PreparedProblem& prepared, const fs::path& reference,
                         SharedSettings settings)
    : context_(context),
      prepared_(prepared),
      settings_(std::move(settings)),
      worth_(worth_of_new_case(*prepared.problem, *settings_)),
      files_(std::make_shared<ReusedFiles>()) {
    const Problem& problem = *prepared.problem;
    Strings skipped;
    validators_ = std::make_shared<const Validators>(context.toolchain, problem, skipped);
    for (const std::string& warning : skipped) context.observer.note(warning, warning);
    if (problem.task.has_answers() && !reference.empty())
        answers_ = DataProducer::reference(context.toolchain, problem, reference);
    if (!reference.empty()) reference_ = context.toolchain.require(solution_request(problem, reference), "reference");
    if (!reference_ && lacks_answer())
        context.observer.note("empty answer",
                              "a new input has no answer file, so a jury that reads one may reject any solution");
}

InputTester InputTester::with_reference_limited_by(Worker& worker, std::vector<TextCase>& small_cases) const {
    using Tenths = std::chrono::duration<long, std::deci>;
    Duration limit = std::chrono::milliseconds(300);
    bool has_passed = false;
    for (TextCase& text_case : small_cases) {
        // A sample may be short and yet have numbers at the bounds.
        const Duration patience = std::max<Duration>(limit, std::chrono::seconds(1));
        const ReferenceRun run = (has_passed ? with_reference_limit(patience) : *this).answer(worker, text_case);
        const bool was_stopped = run.outcome.ending != Ending::exited && run.outcome.ending != Ending::signalled;
        const bool is_too_much = was_stopped || reference_.value().ran_out_of_memory(run.outcome);
        if (run.fault && !(has_passed && is_too_much)) throw Error("{}", *run.fault);
        if (!run.fault) limit = std::max<Duration>(limit, std::chrono::ceil<Tenths>(10 * run.outcome.cpu));
        has_passed = true;
    }
    return with_reference_limit(limit);
}

InputTester InputTester::for_large_inputs(Duration most) const {
    constexpr Duration kLongest = std::chrono::seconds(2);
    if (reference_limit_ == Duration()) return *this;
    return with_reference_limit(std::max(reference_limit_, std::min({prepared_.limits.cpu, kLongest, most})));
}

InputTester InputTester::without_reference() const {
    InputTester alone = *this;
    alone.reference_.reset();
    alone.answers_.reset();
    return alone;
}

InputTester InputTester::with_reference_limit(Duration limit) const {
    InputTester limited = *this;
    limited.reference_limit_ = limit;
    if (answers_) limited.answers_ = answers_->with_time_limit(limit);
    return limited;
}

std::optional<std::string> InputTester::refusal(Worker& worker, const std::string& input) const {
    if (!validates()) return std::nullopt;
    const Ruling ruling = validators_->validate(worker, files_->write(worker, "new.in", input), *settings_);
    return ruling.verdict == Verdict::AC ? std::nullopt : std::optional(ruling.message);
}

ShrinkGuide InputTester::shrink_guide() const {
    const std::optional<input::FormatFile> format = validators_->format_for(*settings_);
    return {.format = format, .is_guess = !format};
}

ReferenceRun InputTester::answer(Worker& worker, TextCase& text_case) const {
    text_case.has_answer = checks_outputs();
    if (!answers_) return {};
    DataProducer::Attempt attempt{};
    std::optional<std::string> fault = answers_->failure_of_run(
        worker, settings_->solution_arguments, files_->write(worker, "new.in", text_case.input),
        collecting_into(text_case.answer, "the reference's answer"), settings_->files, &attempt);
    return {std::move(fault), std::move(attempt.outcome)};
}

CaseResult InputTester::judge_reference(Worker& worker, const TextCase& text_case, const Limits& limits) const {
    const PreparedProblem limited = prepared_.with_limits(limits);
    const Evaluator reference(limited, reference_.value(), context_.observer);
    return with_own_worth(reference.judge(worker, as_case(worker, text_case)).result);
}

CaseResult InputTester::with_own_worth(CaseResult result) const {
    return worth_ ? with_credit_checked(std::move(result), *worth_) : result;
}

bool InputTester::lacks_answer() const {
    const auto has_answer = [](const Case* test) { return !test->answer.empty() && fs::file_size(test->answer) > 0; };
    return !prepared_.problem->task.has_answers() && std::ranges::any_of(prepared_.problem->cases(), has_answer);
}

CaseResult InputTester::result_of_reference(Worker& worker, const TextCase& text_case) const {
    const Jury& jury = prepared_.jury;
    const Limits& of_jury = prepared_.problem->limits.jury;
    const bool has_answers = prepared_.problem->task.has_answers();
    if (!has_answers && reference_) {
        const Limits& own = prepared_.limits;
        return judge_reference(worker, text_case,
                               {std::max(own.cpu, of_jury.cpu), std::max(own.memory, of_jury.memory),
                                std::max(own.output, Limits().output)});
    }
    if (!has_answers || jury.checkers.empty() || !reference_) return {.verdict = Verdict::AC};
    const Case test = as_case(worker, text_case);
    Ruling ruling;
    run_fairly(worker, of_jury, [&](double /*grace*/) {
        ruling = jury.check(worker.runner(),
                            {test.input, test.answer, test.answer, prepared_.files_for_jury(reference_.value())},
                            *settings_);
        return RunEnd{ruling.verdict == Verdict::JE, {}};
    });
    if (!ruling.hint.empty())
        ruling.message += '\n' + prepared_.problem->origin.with_how_to_keep(ruling.hint, ruling.setting);
    return with_own_worth({.verdict = ruling.verdict, .message = ruling.message, .credit = ruling.credit});
}

std::optional<std::string> InputTester::fault_of_reference(Worker& worker, const TextCase& text_case) const {
    const CaseResult result = result_of_reference(worker, text_case);
    if (result.verdict == Verdict::AC) return std::nullopt;
    return fmt::format("the reference {} itself gets {}: {}{}", reference_.value().source, name_of(result.verdict),
                       result.message,
                       lacks_answer() ? " (the jury got an empty answer file, as a new input has no other)" : "");
}

CaseResult InputTester::judge(Worker& worker, const Evaluator& solution, const TextCase& text_case) const {
    CaseResult result = with_own_worth(solution.judge(worker, as_case(worker, text_case)).result);
    if (result.failed() || !result.credit.is_given() || !worth_ || !reference_) return result;
    const CaseResult reference = result_of_reference(worker, text_case);
    const double score = score_of(result, *worth_);
    const double best = score_of(reference, *worth_);
    if (reference.failed() || !is_worse_score(score, best, prepared_.problem->root.scoring.value())) return result;
    result.verdict = Verdict::WA;
    result.message = fmt::format("is accepted, but scores {} where the reference scores {}", describe_score(score),
                                 describe_score(best));
    result.evidence = std::make_shared<Evidence>();
    result.evidence->input.add(text_case.input);
    return result;
}

Case InputTester::as_case(Worker& worker, const TextCase& text_case) const {
    return {"", files_->write(worker, "new.in", text_case.input),
            text_case.has_answer ? files_->write(worker, "new.ans", text_case.answer) : "", settings_};
}

std::function<Sink()> collecting_into(std::string& text, std::string_view what) {
    return [&text, what] {
        text.clear();
        return [&text, what](std::string_view bytes) {
            if (text.size() + bytes.size() > kLargestTextCase.count)
                throw Error("{} is larger than the limit of {}", what, describe(kLargestTextCase));
            text += bytes;
        };
    };
}

}  // namespace judge
