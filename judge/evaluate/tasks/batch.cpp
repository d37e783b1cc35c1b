#include <span>
#include <utility>

#include "compare/compare.h"
#include "evaluate/named_files.h"
#include "evaluate/tasks/task.h"

namespace judge {
namespace {

/// Keeps the first bytes of what is read through it.
class RecordingStream final : public ByteStream {
public:
    explicit RecordingStream(ByteStream& stream) : stream_(stream) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = stream_.read(buffer);
        start.add({buffer.data(), count});
        return count;
    }

    StreamStart start;

private:
    ByteStream& stream_;
};

Ruling unchecked(const Case& test) {
    if (test.is_counterexample) return {};
    return {Verdict::UNCHECKED, "there is no answer to compare with"};
}

Ruling compare_with_answer(ByteStream& output, const CleanFile& answer, const CaseRun& run, Evidence& evidence) {
    FileStream expected(answer.descriptor.get());
    evidence.difference = compare(output, expected, run.test.settings->comparison);
    return rule_on_comparison(evidence.difference, run.test.settings->comparison);
}

/// The usual way: the output is compared as it comes, and never stored.
TaskResult run_and_compare(const CaseRun& run) {
    TaskResult result{unchecked(run.test), {}, {}};
    const auto read_output = [&](ByteStream& output) {
        // The answer is opened while the program starts.
        if (const std::optional<CleanFile> answer = run.open_answer()) {
            result.ruling = compare_with_answer(output, *answer, run, result.evidence);
            return;
        }
        RecordingStream recorded(output);
        drain(recorded, [](std::string_view) {});
        result.evidence.output = std::move(recorded.start);
    };
    result.outcome = run.worker.runner().run_and_read(Role::solution, run.command, run.stop_limits,
                                                      run.input.descriptor.get(), read_output);
    if (std::optional<Ruling> fault = run.rule_on_solution(result.outcome))
        return {std::move(*fault), std::move(result.outcome), {}};
    return result;
}

/// The named file that the solution wrote its output to, if any.
std::optional<fs::path> written_file(const CaseRun& run, const fs::path& printed) {
    const fs::path& scratch = run.worker.runner().scratch(Role::solution);
    const bool is_guess = !run.prepared.problem->task.named_files;
    const NamedFiles* const used = named_files_used(run.files.named, scratch, is_guess && !fs::is_empty(printed));
    if (used == nullptr) return std::nullopt;
    if (run.command.copied.output) read_in_pieces(scratch / used->output, run.command.copied.output);
    if (is_guess) {
        run.observer.note(
            "named files",
            fmt::format("the solution reads {} and writes {}; a judge that uses stdin and stdout would not accept it",
                        used->input, used->output));
    }
    return scratch / used->output;
}

/// Where every byte counts and the answer had to be cleaned, the one that is stored is right too.
bool has_two_answers(const CaseRun& run) {
    if (run.test.settings->comparison.spacing != Spacing::exact) return false;
    const std::optional<CleanFile> answer = run.open_answer();
    return answer && !answer->converted.empty();
}

/// A checker starts only when the solution has ended, so its time is never the solution's.
TaskResult run_then_check(const CaseRun& run) {
    const NamedFiles required = run.prepared.problem->task.named_files.value_or(NamedFiles());
    const fs::path printed = run.worker.private_folder() / "output";
    const Descriptor file = open_to_write(printed);
    TaskResult result;
    result.outcome = run.worker.runner().run(Role::solution, run.command, run.stop_limits,
                                             required.input.empty() ? run.input.descriptor.get() : -1,
                                             [&](std::string_view bytes) { write_all(file.get(), bytes, printed); });
    const std::string hint = required.input.empty() ? "" : "this problem's input is the file " + required.input;
    if (const std::optional<Ruling> fault = run.rule_on_solution(result.outcome)) {
        result.ruling = {fault->verdict, fault->message, fault->hint.empty() ? hint : fault->hint};
    } else if (const std::optional<fs::path> written = written_file(run, printed); written || required.output.empty()) {
        result.ruling = rule_on_output_file(run, written.value_or(printed), result.evidence);
    } else {
        result.ruling = {Verdict::WA, "wrote no " + required.output + ", which is where this problem's output goes",
                         hint};
    }
    return result;
}

}  // namespace

Ruling rule_on_output_file(const CaseRun& run, const fs::path& path, Evidence& evidence) {
    const Descriptor output = open_to_read(path);
    const std::optional<CleanFile> answer = run.open_answer();
    if (answer && run.prepared.jury.checkers.empty()) {
        FileStream stream(output.get());
        Ruling ruling = compare_with_answer(stream, *answer, run, evidence);
        if (ruling.verdict == Verdict::AC || !has_two_answers(run)) return ruling;
        const Ruling as_stored =
            run.prepared.jury.check(run.worker.runner(), {run.input.path, run.test.answer, path}, *run.test.settings);
        return as_stored.verdict == Verdict::AC ? as_stored : ruling;
    }
    evidence.output = StreamStart::of_file(output.get());
    if (!answer) return unchecked(run.test);
    evidence.answer = StreamStart::of_file(answer->descriptor.get());
    return run.prepared.jury.check(run.worker.runner(), run.files_for_jury(*answer, path), *run.test.settings);
}

TaskResult run_batch(const CaseRun& run) {
    const bool needs_checker =
        !run.prepared.jury.checkers.empty() && (!run.test.answer.empty() || !run.prepared.problem->task.has_answers());
    return needs_checker || !run.files.named.empty() || has_two_answers(run) ? run_then_check(run)
                                                                             : run_and_compare(run);
}

}  // namespace judge
