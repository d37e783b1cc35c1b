#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace judge {

using Strings = std::vector<std::string>;

template <typename Item>
std::vector<Item> operator+(std::vector<Item> left, const std::vector<Item>& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

template <typename Range>
std::string joined(const Range& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

/// Whitespace as judges define it: space, and tab to carriage return.
constexpr bool is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

constexpr bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

constexpr int to_lower(int byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

constexpr bool is_letter(int byte) {
    return to_lower(byte) >= 'a' && to_lower(byte) <= 'z';
}

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, word) != choices.end();
}

/// The pieces between separators. A separator at the very end opens no further piece.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of anything but whitespace.
Strings split_words(std::string_view text);

/// The last line that is not blank, trimmed.
std::string_view last_line(std::string_view text);

/// Somebody else's lines, trimmed and set in, as a message quotes them.
inline std::string indented(std::string_view text) {
    return "  " + replace_all(trim(text), "\n", "\n  ");
}

/// Names the first few, as in "a, b, c and 2 more".
std::string first_few(Strings names, std::size_t most);

/// "1 case", "2 cases".
std::string counted(std::size_t count, std::string_view noun);

/// The value of a finite decimal number with optional sign and exponent. No hex, inf or nan, and no spaces.
std::optional<double> parse_number(std::string_view text);

/// Orders runs of digits by value, so that "2" comes before "10".
bool natural_less(std::string_view left, std::string_view right);

/// " (did you mean X?)" if one of `known` is a typing slip away from `given`, else nothing.
std::string suggestion(std::string_view given, const Strings& known);

}  // namespace judge
