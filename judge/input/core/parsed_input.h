#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/core/format.h"
#include "input/core/packed_list.h"

namespace judge::input {

/// A place in an input's text.
using Offset = std::uint32_t;
using Offsets = PackedList<Offset>;
constexpr std::size_t kLargestInput = std::size_t{1} << 30U;

constexpr bool is_in_token(char byte) {
    return byte != ' ' && (byte < '\t' || byte > '\r');
}

/// From `first` to before `last`.
struct RowRange {
    std::size_t first = 0;
    std::size_t last = 0;

    std::size_t size() const { return last - first; }
};

/// An input as its format divides it. The format must outlive it.
struct ParsedInput {
    /// A scope's rows are numbered through the whole input. Those in one row of its parent are a group.
    struct Rows {
        std::size_t count = 0;
        Offsets firsts = {};  ///< The first row of each group.
        Offsets starts = {};  ///< Where each row starts; not for a list, whose tokens tell.
        Offsets ends = {};    ///< Where each group ends.
    };

    struct Totals {
        PackedList<Integer> units;
        PackedList<int> digits;

        Number operator[](std::size_t row) const { return {units[row], digits[row]}; }
        Number back() const { return {units.back(), digits.back()}; }
        void push_back(const Number& number) {
            units.push_back(number.units);
            digits.push_back(number.digits);
        }
        void truncate(std::size_t count) {
            units.truncate(count);
            digits.truncate(count);
        }
    };

    ParsedInput(const Format& of, std::string all)
        : format(&of),
          text(std::move(all)),
          rows(of.scopes.size()),
          tokens(of.fields.size()),
          totals(of.fields.size()) {}

    const Format* format;
    std::string text;
    std::vector<Rows> rows;       ///< By scope.
    std::vector<Offsets> tokens;  ///< By field and row.
    std::vector<Totals> totals;   ///< By field: a sum or count in each row, or an index in each group.

    std::string_view token_at(std::size_t offset) const {
        std::size_t end = offset;
        while (end < text.size() && is_in_token(text[end])) ++end;
        return {text.data() + offset, end - offset};
    }
    std::string_view token(Id field, std::size_t row) const { return token_at(tokens[field][row]); }
    Number value(Id field, std::size_t row) const;

    /// The rows of `scope` that lie in that row of `outer`, which may be any scope around it.
    RowRange rows_in(Id scope, Id outer, std::size_t row) const;
    /// The row of `outer` that a row of `scope` lies in.
    std::size_t row_around(Id scope, std::size_t row, Id outer) const;
    /// The text of some rows of one group. In a list each has the space after it, but for the last.
    std::string_view text_of_rows(Id scope, std::size_t group, RowRange range) const;
};

/// In UTF-8. A stray byte of another encoding is one too.
std::size_t characters_in(std::string_view token);

/// The value of a length, decimals or occurrences for that token.
Number measured(const Format& format, const Field& measure, std::string_view token);

}  // namespace judge::input
