#include "jobs/mutate/code_tokens.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "source/source_files.h"

namespace judge {

std::string python_code_only(std::string_view source, bool fills_strings) {
    std::string code(source);
    for (std::size_t at = 0; at < source.size();) {
        std::size_t end = 0;
        if (source[at] == '#') {
            end = std::min(source.find('\n', at), source.size());
        } else if (source[at] == '"' || source[at] == '\'') {
            const std::string quote(source.substr(at, 3) == std::string(3, source[at]) ? 3 : 1, source[at]);
            for (end = at + quote.size(); end < source.size() && !source.substr(end).starts_with(quote);)
                end += source[end] == '\\' ? 2U : 1U;
            end = std::min(end + quote.size(), source.size());
        } else {
            ++at;
            continue;
        }
        const bool is_filled = fills_strings && source[at] != '#';
        for (; at < end; ++at) {
            if (is_filled || code[at] != '\n') code[at] = is_filled ? '"' : ' ';
        }
    }
    return code;
}

std::vector<std::string_view> code_tokens(std::string_view code) {
    constexpr std::array<std::string_view, 23> kLongSigns{
        "<<=", ">>=", "<=>", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
        "--",  "+=",  "-=",  "*=", "/=", "%=", "->", "::", "//", "**", "=>"};
    std::vector<std::string_view> tokens;
    for (code = trim(code); !code.empty(); code = trim(code.substr(tokens.back().size()))) {
        const auto continues = [&](char byte) {
            return is_name_part(byte) || (is_digit(code.front()) && (byte == '.' || byte == '\''));
        };
        const auto* const sign =
            std::ranges::find_if(kLongSigns, [&](std::string_view known) { return code.starts_with(known); });
        const std::size_t least = sign == kLongSigns.end() ? 1 : sign->size();
        tokens.emplace_back(code.begin(), std::max(code.begin() + least, std::ranges::find_if_not(code, continues)));
    }
    return tokens;
}

}  // namespace judge
