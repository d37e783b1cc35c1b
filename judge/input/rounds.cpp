#include "input/rounds.h"

namespace judge::input {

Id rounds_of(const Format& format) {
    const std::vector<Statement>& body = format.scopes[Format::kWhole].body;
    const Id last = body.back().repeat;
    if (last == kNone || body.size() > 2) return kNone;
    const std::optional<Expression>& count = format.scopes[last].count;
    if (body.size() == 1) return count ? kNone : last;
    const std::vector<Item>& first = body.front().items;
    return first.size() == 1 && count && count->is_field() && count->field == first.front().field ? last : kNone;
}

std::string with_only_rounds(const ParsedInput& input, RowRange rounds) {
    const Id repeat = rounds_of(*input.format);
    std::string text = input.format->scopes[repeat].count ? std::to_string(rounds.size()) + '\n' : "";
    text += input.text_of_rows(repeat, 0, rounds);
    if (!text.ends_with('\n')) text += '\n';
    const std::optional<std::string>& closing = input.format->scopes[repeat].closing_line;
    return closing ? text + *closing + '\n' : text;
}

}  // namespace judge::input
