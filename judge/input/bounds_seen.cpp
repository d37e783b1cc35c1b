#include "input/bounds_seen.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "input/core/evaluator.h"

namespace judge::input {
namespace {

/// The constant itself, or the one in min(2e5, n * n).
std::optional<Number> constant_in(const Expression& bound, bool is_upper) {
    if (bound.is_constant()) return bound.value;
    if (bound.kind != (is_upper ? Expression::Kind::least : Expression::Kind::greatest)) return std::nullopt;
    const std::optional<Number> first = constant_in(bound.operands.front(), is_upper);
    return first ? first : constant_in(bound.operands.back(), is_upper);
}

}  // namespace

std::vector<BoundSeen> bounds_seen_in(const ParsedInput& input) {
    const Format& format = *input.format;
    // A name may recur, and a narrowing may tighten its range.
    std::map<std::pair<std::string, bool>, BoundSeen> all;
    for (const Comparison& rule : format.comparisons) {
        for (const bool is_upper : {false, true}) {
            const Expression& value = is_upper ? rule.left : rule.right;
            std::optional<Number> bound = constant_in(is_upper ? rule.right : rule.left, is_upper);
            const bool is_strict = rule.relation == Comparison::Relation::less;
            if (!bound || value.is_constant() || rule.relation > Comparison::Relation::at_most ||
                input.rows[rule.scope].count == 0 || (is_strict && value.is_decimal) ||
                (value.is_field() && format.fields[value.field].name.empty()))
                continue;
            if (!value.is_decimal) {
                bound = is_upper ? Number{is_strict ? bound->ceiling() - 1 : bound->floor()}
                                 : Number{is_strict ? bound->floor() + 1 : bound->ceiling()};
            }
            const auto farther = [&](const Number& one, const Number& other) {
                return is_upper ? std::max(one, other) : std::min(one, other);
            };
            const std::string name = text_of(value);
            BoundSeen& seen =
                all.try_emplace({name, is_upper}, BoundSeen{name, is_upper, *bound, {is_upper ? -kHuge : kHuge}})
                    .first->second;
            if (farther(seen.bound, *bound) == seen.bound) seen.bound = *bound;
            for (std::size_t row = 0; row < input.rows[rule.scope].count; ++row)
                seen.nearest = farther(seen.nearest, RowEvaluator(input, rule.scope, row).value(value));
            seen.is_met = seen.nearest == seen.bound;
        }
    }
    std::vector<BoundSeen> bounds;
    for (auto& [key, seen] : all) bounds.push_back(std::move(seen));
    return bounds;
}

}  // namespace judge::input
