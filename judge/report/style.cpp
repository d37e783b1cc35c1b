#include "report/style.h"

#include <algorithm>

#include "base/escape.h"

namespace judge {
namespace {

std::size_t end_of_word(std::string_view line, std::size_t start) {
    const std::size_t end = std::min(line.find_first_of(" `", start), line.size());
    if (end == line.size() || line[end] == ' ') return end;
    const std::size_t closing = line.find('`', end + 1);
    return std::min(line.find(' ', closing == std::string_view::npos ? end : closing), line.size());
}

}  // namespace

std::size_t painted_width(std::string_view text) {
    std::size_t columns = 0;
    for (std::size_t code = 0; (code = text.find('\033')) != std::string_view::npos;) {
        columns += width_of(text.substr(0, code));
        text.remove_prefix(std::min(text.find('m', code), text.size() - 1) + 1);
    }
    return columns + width_of(text);
}

Strings broken_between_words(std::string_view line, std::size_t width, std::size_t indent) {
    Strings lines(1);
    std::size_t used = 0;
    for (std::size_t start = 0; (start = line.find_first_not_of(' ')) != std::string_view::npos;) {
        std::string_view piece = line.substr(0, end_of_word(line, start));
        line.remove_prefix(piece.size());
        if (used > indent && used + painted_width(piece) > width) {
            lines.emplace_back(used = indent, ' ');
            piece.remove_prefix(start);
        }
        lines.back() += piece;
        used += painted_width(piece);
    }
    return lines;
}

std::string Style::prose(std::string_view text, std::size_t indent) const {
    if (!is_terminal) return std::string(text);
    Strings lines;
    for (const std::string_view line : split(text, '\n'))
        lines.push_back(line.starts_with(' ') ? std::string(line)
                                              : joined(broken_between_words(line, width, indent), "\n"));
    return joined(lines, "\n") + (text.ends_with('\n') ? "\n" : "");
}

std::string Style::as(Verdict verdict, std::string_view text) const {
    if (verdict == Verdict::AC) return good(text);
    return verdict == Verdict::UNCHECKED ? doubtful(text) : bad(text);
}

std::string Style::painted(std::string_view code, std::string_view text) const {
    return colour && !text.empty() ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

Strings tally_parts(const std::map<Verdict, std::size_t>& tally, const Style& style) {
    Strings parts;
    for (const auto& [verdict, count] : tally)
        parts.push_back(style.as(verdict, fmt::format("{} {}", count, name_of(verdict))));
    return parts;
}

std::string padded(std::string_view text, std::size_t columns) {
    return std::string(text) + std::string(columns - std::min(columns, width_of(text)), ' ');
}

Strings tabulate(const std::vector<Strings>& rows) {
    Strings lines(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        std::size_t width = 0;
        for (std::size_t row = 1; row < rows.size(); ++row) width = std::max(width, width_of(rows[row][column]));
        if (width == 0) continue;
        width = std::max(width, width_of(rows.front()[column]));
        for (std::size_t row = 0; row < rows.size(); ++row) lines[row] += padded(rows[row][column], width + 2);
    }
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    return lines;
}

}  // namespace judge
