#include "input/token_lines.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "base/text.h"

namespace judge::input {

TokenLines::TokenLines(std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
        starts_.push_back(line.data());
        firsts_.push_back(tokens_.size());
        for (std::string_view rest = trim(line); !rest.empty(); rest = trim(rest.substr(tokens_.back().size()))) {
            tokens_.emplace_back(rest.begin(), std::ranges::find_if(rest, is_space));
        }
    }
    starts_.push_back(text.end());
    firsts_.push_back(tokens_.size());
}

std::optional<std::int64_t> integer_in(std::string_view token) {
    std::int64_t value = 0;
    const auto [stop, failure] = std::from_chars(token.begin(), token.end(), value);
    const bool padded = (token.size() > 1 && token.starts_with('0')) || token.starts_with("-0");
    // The lowest 64-bit integer cannot be negated.
    const bool fits = failure == std::errc() && value != std::numeric_limits<std::int64_t>::min();
    return fits && stop == token.end() && !padded ? std::optional(value) : std::nullopt;
}

std::string edited(std::string_view text, std::vector<Edit> edits) {
    std::ranges::sort(edits, {},
                      [](const Edit& edit) { return std::pair(edit.place.begin(), -std::ssize(edit.place)); });
    std::string result;
    const char* copied = text.begin();
    for (const Edit& edit : edits) {
        if (edit.place.begin() < copied) continue;
        result.append(copied, edit.place.begin()).append(edit.replacement);
        copied = edit.place.end();
    }
    return result.append(copied, text.end());
}

std::string tidied(std::string_view text) {
    std::string result;
    bool spaced = false;
    for (const char byte : text) {
        const bool is_gap = is_space(byte) && byte != '\n';
        if (spaced && !is_space(byte) && !result.empty() && result.back() != '\n') result += ' ';
        if (!is_gap) result += byte;
        spaced = is_gap;
    }
    if (!text.empty() && !text.ends_with('\n')) result += '\n';
    return result;
}

}  // namespace judge::input
