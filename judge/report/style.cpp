#include "report/style.h"

#include <algorithm>

#include "base/escape.h"

namespace judge {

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
