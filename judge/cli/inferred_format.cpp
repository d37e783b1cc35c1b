#include "cli/inferred_format.h"

#include "base/escape.h"
#include "stress/correction.h"
#include "stress/samples.h"

namespace judge {

std::optional<InferredFormat> infer_format(const Problem& problem, Bytes room,
                                           const std::function<bool(const std::string&)>& is_valid, Observer& observer) {
    SampleTexts samples = samples_of(problem, room);
    if (samples.texts.empty()) samples = samples_of(problem, kRoomForAllCases);
    if (samples.texts.empty()) return std::nullopt;
    if (samples.left_out > 0)
        observer.note("samples", fmt::format("the format is inferred without the {}", counted(samples.left_out, "largest case")));
    observer.progress("inferring the format", 0, 0);
    input::Draft draft = input::draft_format({samples.texts.begin(), samples.texts.end()});
    if (is_valid) {
        observer.progress("trying the guesses on the validator", 0, 0);
        // The first are the smallest, and so the quickest to ask about.
        draft = corrected(std::move(draft), samples.texts, is_valid);
    }
    return InferredFormat{std::move(draft), std::move(samples.texts)};
}

std::string command_to_save_format(const Problem& problem, const std::string& cases) {
    const std::string folder = cases.empty() ? shown(problem.origin.folder) : cases;
    return "judge format " + (folder == "." ? "" : shell_quoted(folder) + ' ') + "--save";
}

}  // namespace judge
