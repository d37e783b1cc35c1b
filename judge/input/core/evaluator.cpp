#include "input/core/evaluator.h"

namespace judge::input {

std::size_t RowEvaluator::row_in(Id scope, const std::vector<Pairing>& path) const {
    const std::vector<Scope>& scopes = input_.format->scopes;
    for (const auto& [paired, follows] : path) {
        if (paired != scope) continue;
        const std::size_t row = input_.row_around(scope_, row_, follows);
        const std::size_t group = input_.row_around(follows, row, scopes[follows].parent);
        return input_.rows[scope].firsts[row_in(scopes[scope].parent, path)] + row - input_.rows[follows].firsts[group];
    }
    return input_.row_around(scope_, row_, scope);
}

std::size_t RowEvaluator::row_of(const Expression& field) const {
    return row_in(input_.format->fields[field.field].scope, field.path);
}

Number RowEvaluator::value(const Expression& expression) const {
    if (expression.is_constant()) return expression.value;
    if (expression.is_field()) return input_.value(expression.field, row_of(expression));
    const Number left = value(expression.operands.front());
    return applied(expression, left, expression.operands.size() == 1 ? left : value(expression.operands.back()));
}

bool RowEvaluator::holds(const Comparison& rule) const {
    if (rule.is_of_words) return token(rule.left) != token(rule.right);
    return are_related(value(rule.left), rule.relation, value(rule.right));
}

}  // namespace judge::input
