#include "source/code_lines.h"

#include <algorithm>

#include "base/text.h"
#include "source/source_files.h"

namespace judge {
namespace {

constexpr std::size_t kMostCodeLines = 5000;

/// Where the literal, name, number or sign at the start of `text` ends.
std::size_t length_of_token(std::string_view text) {
    std::size_t end = 1;
    if (text.front() == '"' || text.front() == '\'') {
        while (end < text.size() && text[end] != text.front()) end += text[end] == '\\' ? 2U : 1U;
        return std::min(end + 1, text.size());
    }
    // In a number, as in 1'000, an apostrophe opens no literal.
    while (is_name_part(text.front()) && end < text.size() &&
           (is_name_part(text[end]) || (text[end] == '\'' && is_digit(text.front()))))
        ++end;
    return end;
}

/// Adds `line` to `code` with a space for each comment. False if it has a raw string.
bool add_code(std::string_view line, bool& in_comment, std::string& code) {
    while (!line.empty()) {
        if (in_comment) {
            const std::size_t close = line.find("*/");
            in_comment = close == std::string_view::npos;
            line.remove_prefix(in_comment ? line.size() : close + 2);
        } else if (line.starts_with("//")) {
            break;
        } else if (line.starts_with("/*")) {
            in_comment = true;
            code += ' ';
            line.remove_prefix(2);
        } else {
            if (line.front() == '"' && code.ends_with('R')) return false;
            const std::size_t length = length_of_token(line);
            code += line.substr(0, length);
            line.remove_prefix(length);
        }
    }
    return true;
}

}  // namespace

CodeLines leading_code_lines(std::string_view source) {
    CodeLines result;
    CodeLine current{};
    std::string joined_lines;
    bool in_comment = false;
    for (std::size_t number = 1; !source.empty() && number <= kMostCodeLines; ++number) {
        const std::string_view line = source.substr(0, source.find('\n'));
        if (contains(line, "\r") || contains(line, "?\?/") || contains(line, "?\?=")) break;
        if (joined_lines.empty() && trim(current.text).empty()) current.number = number;
        // Compilers let blanks follow the backslash.
        const std::string_view unpadded = line.substr(0, line.find_last_not_of(" \t\f\v") + 1);
        const bool is_continued = unpadded.ends_with('\\');
        joined_lines += is_continued ? unpadded.substr(0, unpadded.size() - 1) : line;
        if (!is_continued && !add_code(joined_lines, in_comment, current.text)) break;
        source.remove_prefix(std::min(line.size() + 1, source.size()));
        if (is_continued) continue;
        joined_lines.clear();
        if (in_comment) continue;
        if (const std::string_view text = trim(current.text); !text.empty())
            result.lines.push_back({current.number, std::string(text)});
        current.text.clear();
    }
    result.is_whole = source.empty() && joined_lines.empty() && !in_comment;
    return result;
}

}  // namespace judge
