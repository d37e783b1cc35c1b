#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "input/core/number.h"

namespace judge::input {

/// The place of a field, scope or rule in its format's list.
using Id = std::size_t;
constexpr Id kNone = static_cast<Id>(-1);

/// The row of `scope` that counts is the one at the position which `follows` is at.
struct Pairing {
    Id scope;
    Id follows;
};

struct Expression {
    enum class Kind {
        constant,
        field,
        add,
        subtract,
        multiply,
        divide,
        remainder,
        power,
        least,
        greatest,
        absolute,
        // These are left only until names are resolved.
        name,
        call,
        quoted,
    };

    Kind kind = Kind::constant;
    Number value = {};
    Id field = kNone;
    std::vector<Expression> operands = {};
    std::vector<Pairing> path = {};  ///< To a field in another list of the same count, outermost first.
    std::string name = {};
    bool is_decimal = false;

    bool is_field() const { return kind == Kind::field; }
    bool is_constant() const { return kind == Kind::constant; }
};

inline Expression constant(Integer value) {
    return {Expression::Kind::constant, {value}};
}

inline Expression field_value(Id field) {
    return {Expression::Kind::field, {}, field};
}

/// Constants are worked out at once.
Expression combined(Expression::Kind kind, std::vector<Expression> operands);
inline Expression operator+(Expression left, Expression right) {
    return combined(Expression::Kind::add, {std::move(left), std::move(right)});
}
inline Expression operator-(Expression left, Expression right) {
    return combined(Expression::Kind::subtract, {std::move(left), std::move(right)});
}
inline Expression operator*(Expression left, Expression right) {
    return combined(Expression::Kind::multiply, {std::move(left), std::move(right)});
}

/// What an operation makes of its operands' values. One with a single operand takes it twice.
Number applied(const Expression& operation, const Number& left, const Number& right);

/// Calls `visit` with each part that has no operands.
template <typename Visit>
void for_each_leaf(const Expression& expression, const Visit& visit) {
    if (expression.operands.empty()) visit(expression);
    for (const Expression& operand : expression.operands) for_each_leaf(operand, visit);
}

std::vector<Id> fields_in(const Expression& expression);

/// `factor` * `field` + `offset`.
struct Linear {
    Id field = kNone;
    Integer factor = 0;
    Integer offset = 0;
};
std::optional<Linear> as_linear(const Expression& expression);

/// As it would be written, give or take parentheses.
std::string text_of(const Expression& expression);

}  // namespace judge::input
