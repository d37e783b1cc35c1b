#include "cli/inferred_format.h"

#include "base/escape.h"
#include "base/installation.h"
#include "stress/correction.h"
#include "stress/samples.h"

namespace judge {

std::optional<InferredFormat> infer_format(const Problem& problem, Bytes room,
                                           const std::function<bool(const std::string&)>& is_valid,
                                           Observer& observer) {
    SampleTexts samples = samples_of(problem, room);
    if (samples.texts.empty()) samples = samples_of(problem, kRoomForAllCases);
    if (samples.texts.empty()) return std::nullopt;
    if (samples.left_out > 0)
        observer.note("samples",
                      fmt::format("the format is inferred without the {}", counted(samples.left_out, "largest case")));
    observer.progress("inferring the format", 0, 0);
    input::Draft draft = input::draft_format({samples.texts.begin(), samples.texts.end()});
    if (is_valid) {
        observer.progress("trying the guesses on the validator", 0, 0);
        draft = corrected(std::move(draft), samples.texts, is_valid);
    }
    return InferredFormat{std::move(draft), std::move(samples.texts)};
}

fs::path folder_for_format(const Problem& problem, const std::string& cases) {
    const fs::path& folder = problem.origin.folder;
    const bool is_test_here = cases.empty() && problem.origin.layout == Layout::loose &&
                              folder.parent_path() == fs::current_path() &&
                              (folder.filename() == "test" || folder.filename() == "tests");
    return is_test_here ? folder.parent_path() : folder;
}

std::string how_to_save_format(const Problem& problem, const std::string& cases) {
    const fs::path folder = folder_for_format(problem, cases);
    if (problem.origin.is_unpacked || is_installed(folder))
        return fmt::format("copy what `judge format {}` prints into {} beside the solution, and edit that",
                           shell_quoted(cases), kFormatFile);
    const std::string operand = !cases.empty() ? cases : folder == fs::current_path() ? "" : shown(folder);
    return fmt::format("run `judge format {}--save` and edit {}", operand.empty() ? "" : shell_quoted(operand) + ' ',
                       printable(shown(folder / kFormatFile)));
}

}  // namespace judge
