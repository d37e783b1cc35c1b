#include "input/core/expression.h"

#include <algorithm>

namespace judge::input {

Expression combined(Expression::Kind kind, std::vector<Expression> operands) {
    Expression result{kind, {}, kNone, std::move(operands)};
    const Expression& left = result.operands.front();
    const Expression& right = result.operands.back();
    result.is_decimal = left.is_decimal || right.is_decimal;
    if (!left.is_constant() || !right.is_constant()) return result;
    Expression folded{Expression::Kind::constant, applied(result, left.value, right.value)};
    folded.is_decimal = result.is_decimal || folded.value.digits > 0;
    return folded;
}

Number applied(const Expression& operation, const Number& left, const Number& right) {
    using Kind = Expression::Kind;
    if (!left.is_defined()) return left;
    if (!right.is_defined()) return right;
    switch (operation.kind) {
        case Kind::add:
            return left + right;
        case Kind::subtract:
            return left - right;
        case Kind::multiply:
            return left * right;
        case Kind::divide:
            return quotient(left, right, operation.is_decimal);
        case Kind::remainder:
            return remainder(left, right);
        case Kind::power:
            return power(left, right);
        case Kind::least:
            return std::min(left, right);
        case Kind::greatest:
            return std::max(left, right);
        default:
            return left.units < 0 ? -left : left;
    }
}

std::vector<Id> fields_in(const Expression& expression) {
    std::vector<Id> fields;
    for_each_leaf(expression, [&](const Expression& leaf) {
        if (leaf.is_field()) fields.push_back(leaf.field);
    });
    return fields;
}

std::optional<Linear> as_linear(const Expression& expression) {
    using Kind = Expression::Kind;
    constexpr Integer kLargest = Integer{1} << 60;
    const auto if_small = [&](const Linear& form) {
        return std::max({form.factor, -form.factor, form.offset, -form.offset}) < kLargest ? std::optional(form)
                                                                                           : std::nullopt;
    };
    if (expression.is_decimal || !expression.path.empty()) return std::nullopt;
    if (expression.is_constant()) return if_small({kNone, 0, expression.value.units});
    if (expression.is_field()) return Linear{expression.field, 1, 0};
    if (expression.operands.size() != 2) return std::nullopt;
    const std::optional<Linear> left = as_linear(expression.operands[0]);
    const std::optional<Linear> right = as_linear(expression.operands[1]);
    if (!left || !right || (left->field != kNone && right->field != kNone)) return std::nullopt;
    const Id field = std::min(left->field, right->field);
    if (expression.kind == Kind::multiply)
        return if_small(
            {field, left->factor * right->offset + right->factor * left->offset, left->offset * right->offset});
    if (expression.kind != Kind::add && expression.kind != Kind::subtract) return std::nullopt;
    const int sign = expression.kind == Kind::add ? 1 : -1;
    return if_small({field, left->factor + sign * right->factor, left->offset + sign * right->offset});
}

std::string text_of(const Expression& expression) {
    using Kind = Expression::Kind;
    const Kind kind = expression.kind;
    if (kind == Kind::constant) return text_of(expression.value);
    if (kind == Kind::quoted) return '"' + expression.name + '"';
    if (expression.operands.empty()) return expression.name;
    const auto is_infix = [](Kind of) { return of >= Kind::add && of <= Kind::power; };
    std::string text;
    for (const Expression& operand : expression.operands) {
        if (!text.empty() && is_infix(kind)) text += "+-*/%^"[static_cast<int>(kind) - static_cast<int>(Kind::add)];
        if (!text.empty() && !is_infix(kind)) text += ", ";
        text += is_infix(kind) && is_infix(operand.kind) ? '(' + text_of(operand) + ')' : text_of(operand);
    }
    if (is_infix(kind)) return text;
    const char* const function = kind == Kind::least ? "min" : kind == Kind::greatest ? "max" : "abs";
    return (kind == Kind::call ? expression.name : function) + '(' + text + ')';
}

}  // namespace judge::input
