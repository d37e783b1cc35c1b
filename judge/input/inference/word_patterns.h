#pragma once

#include <set>
#include <string>
#include <string_view>

namespace judge::input {

struct WordPattern {
    std::string text;
    bool fixes_lengths = false;  ///< It leaves no lengths to guess.
    bool is_name = false;        ///< Of letters that seem free.
};

constexpr std::size_t kMostKeywords = 8;
/// In longer words, the place of a character does not count.
constexpr std::size_t kLongestByPlace = 20;

/// A pattern that these `words` match, which were seen `times` times in all.
WordPattern pattern_of(const std::set<std::string_view>& words, std::size_t times, bool has_counted_length);

}  // namespace judge::input
