#pragma once

#include <optional>
#include <vector>

#include "input/core/parsed_input.h"

namespace judge::input {

/// Works out an expression from what is stored of an input, in any row.
class RowEvaluator {
public:
    /// The scopes around `scope` are at the rows that hold this one.
    RowEvaluator(const ParsedInput& input, Id scope, std::size_t row) : input_(input), scope_(scope), row_(row) {}

    /// The row from which a field takes its value.
    std::size_t row_of(const Expression& field) const;
    Number value(const Expression& expression) const;
    std::string_view token(const Expression& field) const { return input_.token(field.field, row_of(field)); }
    bool holds(const Comparison& rule) const;

private:
    std::size_t row_in(Id scope, const std::vector<Pairing>& path) const;

    const ParsedInput& input_;
    Id scope_;
    std::size_t row_;
};

inline bool are_related(const Number& left, Comparison::Relation relation, const Number& right) {
    if (!left.is_defined() || !right.is_defined()) return false;
    if (relation == Comparison::Relation::at_most) return !(right < left);
    if (relation == Comparison::Relation::less) return left < right;
    return (left == right) == (relation == Comparison::Relation::equal);
}

}  // namespace judge::input
