#include "input/token_lines.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <span>
#include <utility>

#include "base/text.h"

namespace judge::input {

TokenLines::TokenLines(std::string_view text) : text_(text) {
    const auto start_line = [&](Offset at) {
        starts_.push_back(at);
        firsts_.push_back(static_cast<Offset>(token_starts_.size()));
    };
    Offset at = 0;
    while (at < text.size()) {
        start_line(at);
        for (bool is_ended = false; at < text.size() && !is_ended;) {
            const Offset start = at;
            while (at < text.size() && is_in_token(text[at])) ++at;
            if (at > start) {
                token_starts_.push_back(start);
                token_sizes_.push_back(at - start);
            }
            if (at < text.size()) is_ended = text[at++] == '\n';
        }
    }
    start_line(at);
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

std::string tidied(std::string text) {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    const std::span<char> bytes(text);
    std::size_t kept = 0;
    bool spaced = false;
    for (const char byte : bytes) {
        const bool is_gap = is_space(byte) && byte != '\n';
        if (spaced && !is_space(byte) && kept > 0 && bytes[kept - 1] != '\n') bytes[kept++] = ' ';
        if (!is_gap) bytes[kept++] = byte;
        spaced = is_gap;
    }
    text.resize(kept);
    return text;
}

}  // namespace judge::input
