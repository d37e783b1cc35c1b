#include "stress/input_tester.h"

#include <unistd.h>

#include "base/paths.h"

namespace judge {

InputTester::InputTester(const JobContext& context, const Problem& problem, const fs::path& reference,
                         SharedSettings settings)
    : context_(context), settings_(std::move(settings)), validators_(context.toolchain, problem, skipped_) {
    for (const std::string& warning : skipped_) context.observer.note(warning, warning);
    if (problem.task.has_answers()) reference_ = DataProducer::reference(context.toolchain, problem, reference);
}

const std::string& InputTester::write(Worker& worker, std::string_view name, const std::string& text) const {
    std::unique_lock lock(mutex_);
    ReusedFile& file = files_[{&worker, name}];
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

std::optional<std::string> InputTester::refusal(Worker& worker, const std::string& input) const {
    if (!validates()) return std::nullopt;
    const Ruling ruling = validators_.validate(worker, write(worker, "new.in", input), *settings_);
    return ruling.verdict == Verdict::AC ? std::nullopt : std::optional(ruling.message);
}

std::optional<std::string> InputTester::answer(Worker& worker, TextCase& text_case) const {
    if (!reference_) return std::nullopt;
    return reference_->run(worker, settings_->solution_arguments, write(worker, "new.in", text_case.input),
                           collecting_into(text_case.answer, "the reference's answer"));
}

Case InputTester::as_case(Worker& worker, const TextCase& text_case) const {
    return {"", write(worker, "new.in", text_case.input), write(worker, "new.ans", text_case.answer), settings_};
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

fs::path reference_for(const Problem& problem, const fs::path& solution, const std::string& given) {
    if (!given.empty()) return existing_program(given, "reference");
    const Programs& programs = problem.programs;
    if (!programs.reference.empty() && programs.reference != solution) return programs.reference;
    for (const Variant& variant : programs.variants) {
        if (variant.name.starts_with("accepted/") && variant.source != solution) return variant.source;
    }
    if (!problem.task.has_answers()) return {};
    throw Error("there is no solution to compare {} with: give --reference, or name a problem that has one", solution);
}

}  // namespace judge
