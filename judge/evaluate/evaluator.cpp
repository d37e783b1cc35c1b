#include "evaluate/evaluator.h"

#include <set>

#include "base/escape.h"
#include "base/paths.h"
#include "compare/compare.h"
#include "compare/summary.h"
#include "evaluate/diagnosis.h"
#include "evaluate/named_files.h"
#include "process/run.h"

namespace judge {
namespace {

/// Keeps the first bytes of what passes through.
class Tap final : public ByteStream {
public:
    explicit Tap(ByteStream& source) : source_(source) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = source_.read(buffer);
        opening.add({buffer.data(), count});
        return count;
    }

    StreamStart opening;

private:
    ByteStream& source_;
};

StreamStart start_of(const CleanFile& file) {
    StreamStart opening;
    opening.add(read_start(file.descriptor.get(), {StreamStart::kMost.count + 1}));
    return opening;
}

Ruling rule_on_comparison(const std::optional<Difference>& difference, const Comparison& rules) {
    return difference ? Ruling{Verdict::WA, summarize(*difference), hint_for(*difference, rules)} : Ruling();
}

/// The problem's own folder, and wherever else its answers are: generated cases may be in the cache.
std::vector<fs::path> folders_with_answers(const Problem& problem) {
    std::set<std::string> folders{problem.folder};
    const std::string inside = problem.folder / "";
    for (const Case& test : problem.cases) {
        if (!test.answer.empty() && !test.answer.starts_with(inside))
            folders.insert(test.answer.substr(0, test.answer.rfind('/')));
    }
    return {folders.begin(), folders.end()};
}

}  // namespace

/// One run on one case.
class Evaluator::Hearing {
public:
    Hearing(const Evaluator& trial, Worker& worker, const Case& test, double grace)
        : trial_(trial),
          worker_(worker),
          test_(test),
          input_(open_case_file(test.input, worker.private_folder() / "input", trial.observer_)),
          limits_(trial.limits_),
          command_(trial.command_) {
        limits_.cpu = from_seconds(to_seconds(limits_.cpu) * grace);
        command_.arguments = command_.arguments + test.settings->solution_arguments;
    }

    Attempt hold() {
        provide_files();
        Ruling ruling;
        if (trial_.jury_.interactor) {
            ruling = converse(*trial_.jury_.interactor);
        } else if ((!test_.answer.empty() && !trial_.jury_.checkers.empty()) || !trial_.named_files_.empty()) {
            ruling = run_then_check();
        } else {
            ruling = run_and_compare();
        }
        CaseResult result{test_.name, ruling.verdict, outcome_.cpu, outcome_.wall, outcome_.memory, ruling.message};
        if (ruling.verdict != Verdict::AC) {
            evidence_.input = start_of(input_);
            evidence_.description = test_.description;
            evidence_.hint = ruling.hint;
            const std::string_view errors = outcome_.error_output;
            evidence_.error_output = trial_.solution_.with_own_paths(
                errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 2048)));
            if (trial_.solution_.sanitized && ruling.verdict == Verdict::RTE) evidence_.diagnosis = diagnose(errors);
            if (const std::optional<Diagnosis>& found = evidence_.diagnosis) {
                result.message = printable(found->finding + (found->place.empty() ? "" : " at " + found->place));
                evidence_.error_output.clear();
            }
            result.evidence = std::make_shared<Evidence>(std::move(evidence_));
        }
        return {std::move(result), std::move(outcome_)};
    }

private:
    void open_answer() {
        if (!test_.answer.empty())
            answer_ = open_case_file(test_.answer, worker_.private_folder() / "answer", trial_.observer_);
    }

    /// Copies, since a program may well write to what it finds.
    void provide_files() {
        if (test_.settings->files.empty() && trial_.named_files_.empty()) return;
        const fs::path& scratch = worker_.solution_sandbox().fresh_scratch();
        if (!test_.settings->files.empty()) command_.provided = copy_files(test_.settings->files, scratch);
        command_.provided.count += provide_named_inputs(trial_.named_files_, input_.descriptor.get(), scratch).count;
    }

    std::optional<fs::path> written_file() const {
        const fs::path& scratch = worker_.solution_sandbox().scratch();
        const NamedFiles* const used = named_files_used(trial_.named_files_, scratch);
        if (used == nullptr) return std::nullopt;
        if (!trial_.must_name_files_) {
            trial_.observer_.note(
                "named files",
                fmt::format(
                    "the solution reads {} and writes {}; a judge that uses stdin and stdout would not accept it",
                    used->input, used->output));
        }
        return scratch / used->output;
    }

    std::optional<Ruling> rule_on_solution() const {
        std::optional<Ruling> ruling =
            rule_on_run(outcome_, trial_.limits_, trial_.solution_.ran_out_of_memory(outcome_));
        if (ruling && outcome_.ending == Ending::not_started)
            ruling->message.insert(0, shown(command_.arguments.front()) + ' ');
        return ruling;
    }

    Ruling run_and_compare() {
        Run run(worker_.solution_sandbox(), command_, limits_, input_.descriptor.get());
        open_answer();  // While the program starts.
        Tap output(run);
        if (answer_) {
            compare_with_answer(output);
        } else {
            drain(output, [](std::string_view) {});
        }
        outcome_ = run.finish();
        if (const std::optional<Ruling> fault = rule_on_solution()) {
            evidence_.difference.reset();
            return *fault;
        }
        if (!answer_) return unchecked(std::move(output.opening));
        return rule_on_comparison(evidence_.difference, test_.settings->comparison);
    }

    Ruling unchecked(StreamStart output) {
        evidence_.output = std::move(output);
        return {Verdict::UNCHECKED, "there is no answer to compare with"};
    }

    /// A checker starts only when the solution has ended, so its time is never the solution's.
    Ruling run_then_check() {
        open_answer();
        const fs::path printed = worker_.private_folder() / "output";
        const Descriptor file = open_to_write(printed);
        const NamedFiles required =
            trial_.must_name_files_ && !trial_.named_files_.empty() ? trial_.named_files_.front() : NamedFiles();
        outcome_ =
            worker_.solution_sandbox().run(command_, limits_, required.input.empty() ? input_.descriptor.get() : -1,
                                           [&](std::string_view bytes) { write_all(file.get(), bytes, printed); });
        const std::string hint = required.input.empty() ? "" : "this problem's input is the file " + required.input;
        if (std::optional<Ruling> fault = rule_on_solution()) {
            if (fault->hint.empty()) fault->hint = hint;
            return *fault;
        }
        const std::optional<fs::path> written = written_file();
        if (!written && !required.output.empty())
            return {Verdict::WA, "wrote no " + required.output + ", which is where this problem's output goes", hint};

        const CleanFile output{open_to_read(written.value_or(printed)), written.value_or(printed), {}};
        if (!answer_) return unchecked(start_of(output));
        if (trial_.jury_.checkers.empty()) {
            FileStream source(output.descriptor.get());
            return rule_on_comparison(compare_with_answer(source), test_.settings->comparison);
        }
        evidence_.output = start_of(output);
        evidence_.answer = start_of(*answer_);
        return check_output_file(trial_.jury_, worker_, {input_.path, answer_->path, output.path}, *test_.settings);
    }

    const std::optional<Difference>& compare_with_answer(ByteStream& output) {
        FileStream answer(answer_->descriptor.get());
        return evidence_.difference = compare(output, answer, test_.settings->comparison);
    }

    Ruling converse(const JuryProgram& interactor) {
        open_answer();
        CaseFiles files{input_.path, answer_ ? fs::path(answer_->path) : worker_.private_folder() / "no-answer"};
        if (!answer_) write_file(files.answer, "");
        std::optional<PendingFile> saved;
        if (!trial_.dialogues_.empty()) saved.emplace(trial_.dialogues_ / (test_.name + ".interaction"));
        Transcript transcript(saved ? Sink([&](std::string_view lines) { saved->write(lines); }) : Sink());

        Sandbox& sandbox = worker_.jury_sandbox();
        const Command command = interactor.interactor_command(sandbox, files, *test_.settings);
        const DialogueOutcome dialogue =
            run_dialogue({worker_.solution_sandbox(), command_, limits_}, {sandbox, command, interactor.limits()},
                         accepting_status(interactor.convention()), transcript);
        evidence_.dialogue = transcript.finish();
        if (saved) saved->commit();
        outcome_ = dialogue.solution;
        Ruling ruling =
            rule_on_dialogue(dialogue, rule_on_solution(), interactor.rule_on_interactor(sandbox, dialogue.interactor));
        if (ruling.verdict != Verdict::AC || trial_.jury_.checkers.empty()) return ruling;

        // A testlib interactor may only keep a log, and leave the verdict to the checker.
        files.output = worker_.private_folder() / "output";
        write_file(files.output, "");
        const fs::path log = JuryProgram::interactor_log(sandbox);
        if (fs::exists(log)) fs::copy_file(log, files.output, fs::copy_options::overwrite_existing);
        return check_output_file(trial_.jury_, worker_, files, *test_.settings);
    }

    const Evaluator& trial_;
    Worker& worker_;
    const Case& test_;
    CleanFile input_;
    std::optional<CleanFile> answer_;
    Limits limits_;
    Command command_;
    Outcome outcome_;
    Evidence evidence_;
};

Evaluator::Evaluator(const Problem& problem, const Jury& jury, const Program& solution, Limits limits,
                     Observer& observer)
    : jury_(jury),
      solution_(solution),
      limits_(limits),
      command_(solution.confined_command(limits, folders_with_answers(problem))),
      named_files_(named_files_for(problem, solution.source)),
      must_name_files_(problem.named_files.has_value()),
      observer_(observer) {}

Evaluator::Attempt Evaluator::judge(Worker& worker, const Case& test, double grace) const {
    return Hearing(*this, worker, test, grace).hold();
}

CleanFile open_case_file(const std::string& path, const fs::path& spare, Observer& observer) {
    CleanFile file = open_clean(path, spare);
    if (!file.converted.empty()) {
        observer.note("encoding",
                      fmt::format("{} has {}; such files are judged as plain UTF-8 with LF, and stay as they are",
                                  fs::path(path), file.converted));
    }
    return file;
}

Ruling check_output_file(const Jury& jury, Worker& worker, const CaseFiles& files, const CaseSettings& settings) {
    if (jury.checkers.empty()) {
        const Descriptor output_file = open_to_read(files.output);
        const Descriptor answer_file = open_to_read(files.answer);
        FileStream output(output_file.get());
        FileStream answer(answer_file.get());
        return rule_on_comparison(compare(output, answer, settings.comparison), settings.comparison);
    }
    Ruling ruling;
    for (const JuryProgram& checker : jury.checkers) {
        ruling = checker.check(worker.jury_sandbox(), files, settings);
        if (ruling.verdict != Verdict::AC) break;
    }
    return ruling;
}

}  // namespace judge
