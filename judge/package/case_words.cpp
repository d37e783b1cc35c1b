#include "package/case_words.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

using enum CaseWord::Length;

constexpr auto kCaseWords = std::to_array<CaseWord>({
    {"in", true, brief},      {"inp", true, brief},         {"input", true, full},       {"inputs", true, full},
    {"stdin", true},          {"i", true, any, false},      {"ans", false, brief},       {"expected", false},
    {"answer", false, full},  {"answers", false, full},     {"out", false, brief},       {"output", false, full},
    {"outputs", false, full}, {"sol", false, brief, false}, {"ok", false, brief, false}, {"ou", false, brief, false},
    {"o", false, any, false}, {"a", false, any, false},     {"stdout", false},
});

const CaseWord* case_word_called(std::string_view text) {
    const auto* const found = std::ranges::find_if(kCaseWords, [&](const CaseWord& known) {
        return std::ranges::equal(text, known.text, {},
                                  [](char letter) { return static_cast<char>(to_lower(letter)); });
    });
    return found == kCaseWords.end() ? nullptr : found;
}

std::size_t end_of_word(std::string_view path, std::size_t at) {
    const auto is_capital = [](char byte) { return to_lower(byte) != byte; };
    for (++at; at < path.size() && is_letter(path[at]);) {
        if (is_capital(path[at]) && !is_capital(path[at - 1])) break;
        ++at;
    }
    return at;
}

bool is_all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

bool may_stand_there(const WordedPath& file, const WordInPath& found) {
    const std::string_view text = found.word->text;
    const std::string_view rest = std::string_view(file.stem).substr(found.end);
    if (found.word->stands_anywhere) return true;
    if (text == "i" || text == "o")
        return found.begin == file.name_start && rest.starts_with('.') && is_all_digits(rest.substr(1));
    if (!file.is_ending(found)) return false;
    return text != "a" || (rest.empty() && is_all_digits(file.name().substr(0, found.begin - 1 - file.name_start)));
}

/// Returns the word that the letters from `begin` to `end` are. Before a name's number, they may also just end in one,
/// as in testin1.
std::optional<WordInPath> word_among_letters(const WordedPath& file, std::size_t begin, std::size_t end) {
    const bool is_numbered = begin >= file.name_start && end < file.stem.size() && is_digit(file.stem[end]);
    for (std::size_t start = begin; start < (is_numbered ? end : begin + 1); ++start) {
        const WordInPath found{start, end, case_word_called(std::string_view(file.stem).substr(start, end - start))};
        if (found.word != nullptr && may_stand_there(file, found)) return found;
    }
    return std::nullopt;
}

}  // namespace

WordedPath::WordedPath(std::string relative) : path(std::move(relative)), name_start(path.rfind('/') + 1), stem(path) {
    if (is_all_digits(name())) stem += ".in";
    if (name().size() > 4 && to_lower(name().substr(name().size() - 4)) == ".txt") stem.resize(stem.size() - 4);
    for (std::size_t at = 0; at < stem.size(); ++at) {
        if (!is_letter(stem[at])) continue;
        const std::size_t end = end_of_word(stem, at);
        const std::optional<WordInPath> found = word_among_letters(*this, std::exchange(at, end - 1), end);
        if (!found) continue;
        // In expected_output, the two make one word.
        const bool goes_on =
            !words.empty() && words.back().word->text == "expected" && !found->word->is_input &&
            is_one_of(stem.substr(words.back().end, found->begin - words.back().end), {"", "_", "-", " "});
        if (goes_on) {
            words.back().end = end;
        } else {
            words.push_back(*found);
        }
    }
}

bool WordedPath::is_bare() const {
    if (words.empty() || words.back().begin != name_start || std::ranges::any_of(name(), is_digit)) return false;
    return words.back().end == stem.size() || stem[words.back().end] == '.';
}

std::string WordedPath::pattern() const {
    std::string text;
    std::size_t done = 0;
    for (const WordInPath& word : words) {
        text.append(stem, done, word.begin - done).push_back('\0');
        done = word.end;
    }
    return text.append(stem, done).append(stem.size() < path.size() ? ".txt" : "");
}

std::string WordedPath::without(const std::vector<WordInPath>& some) const {
    std::string text = is_number() ? path : stem;
    const auto is_joint = [&](std::size_t at) { return contains("._- ", text.substr(at, 1)); };
    for (const WordInPath& word : some | std::views::reverse) {
        if (word.begin >= text.size()) continue;
        const std::size_t start = text.rfind('/', word.begin) + 1;
        const std::size_t slash = text.find('/', word.begin);
        if (slash != std::string::npos && std::none_of(&text[start], &text[slash], is_digit)) {
            text.erase(start, slash + 1 - start);
        } else if (word.end == text.size()) {
            text.resize(word.begin - (word.begin > start && is_joint(word.begin - 1) ? 1 : 0));
        } else {
            text.erase(word.begin, word.end - word.begin + (is_joint(word.end) ? 1 : 0));
        }
    }
    if (text.ends_with('/')) text.pop_back();
    return text;
}

bool holds_parts_of_cases(std::string_view folder_name) {
    const std::vector<WordInPath> words = WordedPath(std::string(folder_name) + '/').words;
    if (!words.empty() && words.back().end == folder_name.size()) return true;
    const std::string_view unnumbered = folder_name.substr(0, folder_name.find_last_not_of("0123456789-_ ") + 1);
    return unnumbered != folder_name && is_digit(folder_name.back()) && is_name_for_cases(unnumbered);
}

bool is_name_for_cases(std::string_view name) {
    std::string letters = to_lower(name);
    std::erase_if(letters, [](char byte) { return byte == '-' || byte == '_' || byte == ' '; });
    if (letters.ends_with('s')) letters.pop_back();
    return is_one_of(letters, {"test", "sample", "example", "case", "testcase", "sampletest", "samplecase", "data",
                               "testdata", "sampledata", "tc", "io"});
}

}  // namespace judge
