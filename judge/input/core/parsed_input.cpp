#include "input/core/parsed_input.h"

#include <algorithm>

namespace judge::input {

std::size_t characters_in(std::string_view token) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < token.size(); ++at)
        count += (token[at] & 0xC0) != 0x80 || at == 0 || (token[at - 1] & 0x80) == 0 ? 1U : 0U;
    return count;
}

Number measured(const Format& format, const Field& measure, std::string_view token) {
    if (measure.kind == Field::Kind::length) return {characters_in(token)};
    if (format.fields[measure.of].kind == Field::Kind::word)
        return {std::count(token.begin(), token.end(), static_cast<char>(measure.term.value.units))};
    const Number number = plain_number(token).value_or(Number());
    if (measure.kind == Field::Kind::decimals) return {number.digits};
    return {number == measure.term.value ? 1 : 0};
}

Number ParsedInput::value(Id field, std::size_t row) const {
    const Field& own = format->fields[field];
    if (own.is_token()) return plain_number(token(field, row)).value_or(Number());
    if (own.is_measure()) return measured(*format, own, token(own.of, row));
    if (own.kind != Field::Kind::index) return totals[field][row];
    const std::size_t group = row_around(own.scope, row, format->scopes[own.scope].parent);
    return totals[field][group] + Number{row - rows[own.scope].firsts[group]};
}

RowRange ParsedInput::rows_in(Id scope, Id outer, std::size_t row) const {
    if (scope == outer) return {row, row + 1};
    const RowRange groups = rows_in(format->scopes[scope].parent, outer, row);
    const Rows& own = rows[scope];
    const auto first_of = [&](std::size_t group) { return group < own.firsts.size() ? own.firsts[group] : own.count; };
    return {first_of(groups.first), first_of(groups.last)};
}

std::size_t ParsedInput::row_around(Id scope, std::size_t row, Id outer) const {
    for (; scope != outer; scope = format->scopes[scope].parent)
        row = rows[scope].firsts.count_up_to(static_cast<Offset>(row)) - 1;
    return row;
}

std::string_view ParsedInput::text_of_rows(Id scope, std::size_t group, RowRange range) const {
    const Scope& own = format->scopes[scope];
    const Offsets& starts = own.element == kNone ? rows[scope].starts : tokens[own.element];
    const std::size_t last = rows_in(scope, own.parent, group).last;
    const auto start_of = [&](std::size_t row) { return row < last ? starts[row] : rows[scope].ends[group]; };
    return std::string_view(text).substr(start_of(range.first), start_of(range.last) - start_of(range.first));
}

}  // namespace judge::input
