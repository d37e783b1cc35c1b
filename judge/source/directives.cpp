#include "source/directives.h"

#include <algorithm>

#include "base/text.h"
#include "source/source_files.h"

namespace judge {
namespace {

std::string_view leading_name(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, is_name_part)};
}

/// Skips whitespace, and backslashes that continue the line.
std::string_view after_blanks(std::string_view text) {
    while (!text.empty() && (is_space(text.front()) || text.starts_with("\\\n"))) text.remove_prefix(1);
    return text;
}

}  // namespace

std::vector<Directive> directives_in(std::string_view source, std::string_view code) {
    const auto offset = [&](std::string_view part) { return static_cast<std::size_t>(part.data() - code.data()); };
    std::vector<Directive> directives;
    for (std::size_t start = 0, end = 0; start < code.size(); start = end + 1) {
        end = end_of_logical_line(code, start);
        const std::string_view line = trim(code.substr(start, end - start));
        if (!line.starts_with('#')) continue;
        const std::string_view name = leading_name(after_blanks(line.substr(1)));
        const std::string_view argument = after_blanks(line.substr(offset(name) + name.size() - offset(line)));
        std::string_view subject = leading_name(argument);
        if (const std::size_t close = argument.find_first_of("\">", 1); name == "include") {
            const bool is_literal =
                (argument.starts_with('"') || argument.starts_with('<')) && close != std::string_view::npos;
            subject = is_literal ? source.substr(offset(argument) + 1, close - 1) : "";
        }
        directives.push_back(
            {offset(line), offset(line) + line.size(), std::string(name), std::string(argument), std::string(subject)});
    }
    return directives;
}

}  // namespace judge
