#include "stress/input_tester.h"

#include <unistd.h>

#include <algorithm>

#include "base/paths.h"

namespace judge {

InputTester::ReusedFile::ReusedFile(const fs::path& place)
    : path(place), writer(open_to_write(place)), reader(open_to_read(place)) {}

void InputTester::ReusedFile::write(std::string_view text) {
    if (text == contents) return;
    if (lseek(writer.get(), 0, SEEK_SET) != 0) throw_errno("cannot write {}", path);
    write_all(writer.get(), text, path);
    if (text.size() < contents.size() && ftruncate(writer.get(), std::ssize(text)) != 0)
        throw_errno("cannot write {}", path);
    contents = text;
}

InputTester::InputTester(const JobContext& context, const Problem& problem, const fs::path& reference,
                         SharedSettings settings)
    : context_(context), settings_(std::move(settings)), validators_(context.toolchain, problem, skipped_) {
    for (const std::string& warning : skipped_) context.observer.note(warning, warning);
    if (problem.task.has_answers()) reference_ = DataProducer::reference(context.toolchain, problem, reference);
}

InputTester::ReusedFile& InputTester::file_of(Worker& worker, const char* name) const {
    const std::lock_guard lock(mutex_);
    const auto known = files_.find({&worker, name});
    if (known != files_.end()) return known->second;
    return files_.try_emplace({&worker, name}, worker.private_folder() / name).first->second;
}

std::optional<std::string> InputTester::refusal(Worker& worker, const std::string& input) const {
    if (!validates()) return std::nullopt;
    ReusedFile& file = file_of(worker, "new.in");
    file.write(input);
    const Ruling ruling = validators_.validate(worker, file.path, *settings_);
    return ruling.verdict == Verdict::AC ? std::nullopt : std::optional(ruling.message);
}

std::optional<std::string> InputTester::answer(Worker& worker, TextCase& text_case) const {
    text_case.answer.clear();
    if (!reference_) return std::nullopt;
    ReusedFile& file = file_of(worker, "new.in");
    file.write(text_case.input);
    return reference_->run(worker, settings_->solution_arguments, file.reader.get(),
                           collecting_into(text_case.answer, "the reference's answer"));
}

Case InputTester::as_case(Worker& worker, const TextCase& text_case) const {
    ReusedFile& input = file_of(worker, "new.in");
    ReusedFile& answer = file_of(worker, "new.ans");
    input.write(text_case.input);
    answer.write(text_case.answer);
    return {"", input.path, answer.path, settings_};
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
    throw Error("there is no solution to hold {} against: give --reference, or name a problem that has one", solution);
}

}  // namespace judge
