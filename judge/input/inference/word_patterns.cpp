#include "input/inference/word_patterns.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "input/core/regex.h"

namespace judge::input {
namespace {

enum class CharacterKind { upper, lower, digit, other };

CharacterKind kind_of(char byte) {
    if (is_letter(byte)) return byte == to_lower(byte) ? CharacterKind::lower : CharacterKind::upper;
    return is_digit(byte) ? CharacterKind::digit : CharacterKind::other;
}

std::string escaped(std::string_view text, std::string_view special = R"(\.[]()|*+?{}^$)") {
    std::string result;
    for (const char byte : text)
        result += (special.find(byte) != std::string_view::npos ? "\\" : "") + std::string(1, byte);
    return result;
}

/// As in [a-z#]. Many letters or digits stand for all of them, and a few for themselves.
std::string set_text(ByteSet bytes) {
    constexpr std::size_t kMany = 6;
    std::string text;
    for (const auto& [first, last] : {std::pair<std::size_t, std::size_t>('a', 'z'), {'A', 'Z'}, {'0', '9'}}) {
        std::string own;
        for (std::size_t byte = first; byte <= last; bytes.reset(byte++))
            own += bytes[byte] ? std::string(1, static_cast<char>(byte)) : "";
        // ACGT, NSEW and UDLR are few; digits that have gaps are not.
        const bool is_all =
            own.size() > kMany + (first == 'A' ? 2 : 0) || (first == '0' && own.size() > 4 && own.front() == '0');
        if (is_all)
            own = {first == '0' ? own.front() == '0' ? '0' : '1' : static_cast<char>(first), '-',
                   static_cast<char>(last)};
        text += own;
    }
    for (std::size_t byte = '!'; byte <= '~'; ++byte)
        text += bytes[byte] ? escaped(std::string(1, static_cast<char>(byte)), R"(\[]^-)") : "";
    return text.size() == 1 && text != "." ? escaped(text) : '[' + text + ']';
}

/// For words of one length with the same kind of character in each place, as in 12:30 or B4. Else empty.
std::string pattern_by_place(const std::set<std::string_view>& words) {
    const std::string_view first = *words.begin();
    const auto kinds = [](std::string_view word) {
        std::vector<CharacterKind> all;
        for (const char byte : word.substr(0, kLongestByPlace + 1)) all.push_back(kind_of(byte));
        return all;
    };
    if (first.size() > kLongestByPlace || !std::ranges::any_of(first, is_digit) ||
        std::ranges::all_of(first, is_digit) ||
        std::ranges::any_of(words, [&](std::string_view word) { return kinds(word) != kinds(first); }))
        return {};
    std::string text;
    for (std::size_t at = 0; at < first.size(); ++at) {
        ByteSet bytes;
        for (const std::string_view word : words) bytes.set(static_cast<unsigned char>(word[at]));
        const auto [low, high] = std::ranges::minmax(words, {}, [&](std::string_view word) { return word[at]; });
        text += is_digit(first[at]) && low[at] < high[at] ? fmt::format("[{}-{}]", low[at], high[at]) : set_text(bytes);
    }
    return text;
}

}  // namespace

WordPattern pattern_of(const std::set<std::string_view>& words, std::size_t times, bool has_counted_length) {
    constexpr std::size_t kLongestKeyword = 12;
    ByteSet bytes;
    ByteSet firsts;
    bool is_capitalized = true;
    bool is_alphabetic = true;
    std::size_t longest = 0;
    for (const std::string_view word : words) {
        firsts.set(static_cast<unsigned char>(word.front()));
        longest = std::max(longest, word.size());
        for (const char& byte : word) {
            bytes.set(static_cast<unsigned char>(byte));
            is_alphabetic = is_alphabetic && is_letter(byte);
            is_capitalized =
                is_capitalized && kind_of(byte) == (&byte == word.data() ? CharacterKind::upper : CharacterKind::lower);
        }
    }
    const bool is_ascii = (bytes >> 127).none() && (bytes << (256 - '!')).none();
    if (!is_ascii) return {};
    if (longest == 1 && !has_counted_length) return {set_text(bytes), true};
    if (!has_counted_length && words.size() <= kMostKeywords && longest <= (is_alphabetic ? kLongestKeyword : 3) &&
        (times >= 2 * words.size() + 1 ||
         (is_alphabetic && bytes.count() > 4 && words.size() <= 3 && times > words.size()))) {
        Strings each;
        for (const std::string_view word : words) each.push_back(escaped(word));
        return {joined(each, "|"), true};
    }
    if (std::string text = has_counted_length ? "" : pattern_by_place(words); !text.empty()) return {text, true};
    if (is_capitalized && longest > 1) return {"[A-Z][a-z]*", false, true};
    const bool is_long_number =
        !has_counted_length && !firsts['0'] && bytes.count() > 2 &&
        std::ranges::all_of(words, [](std::string_view word) { return std::ranges::all_of(word, is_digit); });
    if (is_long_number) return {"[1-9][0-9]*"};
    return {set_text(bytes) + '+', false, is_alphabetic && bytes.count() > 4 && !has_counted_length};
}

}  // namespace judge::input
