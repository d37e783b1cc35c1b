#include "jobs/stress/inputs/inferred_format.h"

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "base/escape.h"
#include "base/installation.h"
#include "base/paths.h"
#include "input/rounds.h"
#include "input/statement/statement_draft.h"
#include "jobs/stress/inputs/correction.h"
#include "package/counterexamples.h"

namespace judge {
namespace {

/// Rows that the first line counts may be rounds, or the items of one list. They are rounds if the reference answers
/// each alone as it does in the sample.
bool has_independent_rounds(const input::Draft& draft, const Strings& samples, const FormatSources& sources) {
    constexpr std::size_t kMostAsked = 4;
    const input::Id rounds = draft.any_tokens ? input::rounds_of(draft.any_tokens->format()) : input::kNone;
    if (rounds == input::kNone) return false;
    for (const std::string& sample : samples) {
        const std::optional<input::ParsedInput> parsed = draft.any_tokens->parse(sample, {input::Spacing::any});
        const std::size_t count = parsed ? parsed->rows[rounds].count : 0;
        if (count < 2) continue;
        Strings pieces;
        for (std::size_t round = 0; round < std::min(count, kMostAsked); ++round) {
            const std::size_t end = round + 1 < kMostAsked ? round + 1 : count;
            const Strings piece =
                split_words(sources.answer_to(input::with_only_rounds(*parsed, {round, end})).value_or(""));
            if (piece.empty()) return false;
            pieces = pieces + piece;
        }
        return pieces == split_words(sources.answer_to(sample).value_or(""));
    }
    return false;
}

input::Draft read_with_notes(const StatementFile& statement, const SampleTexts& samples, Observer& observer) {
    auto [draft, dropped, has_read_layout] =
        input::draft_from_statement(statement.text, {samples.texts.begin(), samples.texts.end()});
    const auto note = [&](const std::string& text) { observer.note(text, printable(text)); };
    if (statement.text.has_restored_powers)
        note(statement.name + " seems to have lost its superscripts, so a bound such as 105 is read as 10^5");
    if (!has_read_layout)
        note(fmt::format("no layout that fits the samples was read from {}, so the layout is a guess", statement.name));
    for (const auto& [rule, sample] : dropped)
        note(fmt::format("{} seems to say {}, but {} breaks that, so it is dropped", statement.name, rule,
                         samples.files[sample]));
    return std::move(draft);
}

}  // namespace

std::vector<const Case*> smallest_cases(const Problem& problem) {
    std::vector<std::pair<std::uintmax_t, const Case*>> sized;
    for (const Case* test : problem.cases()) {
        if (fs::is_regular_file(test->input) && !is_left_by_search(test->input))
            sized.emplace_back(fs::file_size(test->input), test);
    }
    std::ranges::sort(sized, {}, [](const auto& entry) { return std::tie(entry.first, entry.second->name); });
    std::vector<const Case*> cases(sized.size());
    std::ranges::transform(sized, cases.begin(), [](const auto& entry) { return entry.second; });
    return cases;
}

SampleTexts samples_of(const Problem& problem, Bytes room) {
    constexpr std::size_t kMostSamples = 1000;
    const std::vector<const Case*> cases = smallest_cases(problem);
    SampleTexts samples{{}, {}, cases.size()};
    std::uintmax_t total = 0;
    for (const Case* test : cases) {
        total += fs::file_size(test->input);
        if (total > room.count || samples.texts.size() == kMostSamples) break;
        samples.texts.push_back(read_text(test->input, room, problem.line_ends()));
        samples.files.push_back(shown(test->input));
        --samples.left_out;
    }
    return samples;
}

SampleTexts samples_to_infer_from(const Problem& problem, Bytes room, Observer& observer) {
    SampleTexts samples = samples_of(problem, room);
    if (samples.texts.empty()) samples = samples_of(problem, kRoomForAllCases);
    if (!samples.texts.empty() && samples.left_out > 0)
        observer.note("samples",
                      fmt::format("the format is inferred without the {}", counted(samples.left_out, "largest case")));
    return samples;
}

input::Draft infer_format(const SampleTexts& samples, const FormatSources& sources, Observer& observer) {
    observer.progress("inferring the format", 0, 0);
    const std::vector<std::string_view> texts(samples.texts.begin(), samples.texts.end());
    input::Draft draft = sources.statement != nullptr ? read_with_notes(*sources.statement, samples, observer)
                                                      : input::draft_format(texts);
    if (sources.statement == nullptr && sources.answer_to && has_independent_rounds(draft, samples.texts, sources))
        draft = input::draft_of_layout(draft.bare, texts, true).value_or(draft);
    if (!sources.is_valid || (draft.is_exact && draft.has_true_bounds)) return draft;
    observer.progress("trying the guesses on the validator", 0, 0);
    return corrected(std::move(draft), samples.texts, sources.is_valid);
}

fs::path folder_for_format(const Problem& problem, const std::string& cases) {
    const fs::path& folder = problem.origin.folder;
    const bool is_test_here = cases.empty() && problem.origin.layout == Layout::loose &&
                              folder.parent_path() == fs::current_path() &&
                              (folder.filename() == "test" || folder.filename() == "tests");
    return is_test_here ? folder.parent_path() : folder;
}

std::string command_for_format(const Problem& problem, const std::string& cases, const std::string& statement) {
    const fs::path folder = folder_for_format(problem, cases);
    Strings words{"judge", "format"};
    const bool is_found_here = folder == fs::current_path() || problem.origin.is_unpacked;
    if (!cases.empty() || !is_found_here) words.push_back(as_operand(cases.empty() ? shown(folder) : cases));
    return shell_words(statement.empty() ? words : words + option_with_value("--statement", statement));
}

std::string how_to_save_format(const Problem& problem, const std::string& cases, const std::string& statement) {
    const std::string command = command_for_format(problem, cases, statement);
    const fs::path folder = folder_for_format(problem, cases);
    if (problem.origin.is_unpacked || is_installed(folder))
        return fmt::format("copy what `{}` prints into {} beside the solution, and edit that", command, kFormatFile);
    return fmt::format("run `{} --save` and edit {}", command, printable(shown(folder / kFormatFile)));
}

}  // namespace judge
