#include "input/drawing/estimator.h"

#include <algorithm>
#include <utility>

namespace judge::input {
namespace {

/// The least distance up to `most` at which `holds` is true, given that it is at `most` and stays true from there on.
/// It takes few steps if the answer is small.
template <typename Predicate>
Integer first_distance(Integer most, const Predicate& holds) {
    Integer low = 0;
    Integer high = 0;
    for (; high < most && !holds(high); high = std::min(most, 4 * high + 1)) low = high + 1;
    while (low < high) {
        const Integer middle = low + (high - low) / 2;
        if (holds(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return high;
}

}  // namespace

Estimator::Estimator(const Constraints& constraints, const Checker* checker)
    : constraints_(constraints),
      format_(constraints.format()),
      checker_(checker),
      known_(format_.fields.size()),
      visiting_(format_.fields.size()),
      progress_(format_.scopes.size()),
      terms_(format_.fields.size()) {
    progress_[Format::kWhole] = {checker != nullptr, 1, 0};
}

void Estimator::open(Id scope, std::size_t count) {
    for (const Id id : format_.scopes[format_.scopes[scope].parent].fields) {
        if (format_.fields[id].kind == Field::Kind::sum && format_.fields[id].of == scope)
            terms_[id] = term_range(id, kDepth);
    }
    progress_[scope] = {true, count, 0};
}

void Estimator::begin_row(Id scope, std::size_t position) {
    progress_[scope].position = position;
    for (const Id id : format_.scopes[scope].fields) set_known(id, id == format_.scopes[scope].index);
}

void Estimator::close(Id scope) {
    progress_[scope].is_open = false;
    for (const Id id : format_.scopes[scope].fields) set_known(id, false);
    for (const Id id : format_.scopes[format_.scopes[scope].parent].fields) {
        if (format_.fields[id].kind == Field::Kind::sum && format_.fields[id].of == scope) set_known(id, true);
    }
}

Interval Estimator::range(const Expression& expression, Id scope, int depth) {
    spend();
    if (expression.is_constant()) return {expression.value, expression.value};
    if (!expression.is_field()) {
        const Interval left = range(expression.operands.front(), scope, depth);
        return applied(expression, left,
                       expression.operands.size() == 1 ? left : range(expression.operands.back(), scope, depth));
    }
    if (expression.path.empty() || !progress_[scope].is_open ||
        format_.fields[expression.field].moment > format_.scopes[scope].opening)
        return range_of(expression.field, depth);
    const Number value = checker_->value(expression, scope);
    return {value, value};
}

Interval Estimator::term_range(Id sum, int depth) {
    const Field& own = format_.fields[sum];
    const Interval term = range(own.term, own.summed, depth);
    // A row may take another alternative, and add nothing.
    return own.summed == own.of || progress_[own.summed].is_open ? term : term.joined_with({{}, {}});
}

Interval Estimator::sum_range(Id sum, int depth) {
    const Id loop = format_.fields[sum].of;
    const Interval term = term_range(sum, depth);
    const Progress& at = progress_[loop];
    if (!at.is_open) {
        const Interval count = range(format_.count_of(loop), format_.scopes[loop].parent, depth);
        if (assumed_ == kNone || !format_.is_within(format_.fields[assumed_].scope, loop))
            return count.within({{}, {kHuge}}) * term;
        // What is assumed holds in one row, and not in the others.
        const Id assumed = std::exchange(assumed_, kNone);
        const Interval others = (count + Interval{{-1}, {-1}}).within({{}, {kHuge}}) * term_range(sum, depth);
        assumed_ = assumed;
        return term + others;
    }
    const Number left{at.count - std::min(at.position + 1, at.count)};
    const Number total = checker_->current(sum);
    return Interval{total, total} + term + Interval{left, left} * (spreads_evenly ? term : terms_[sum]);
}

Interval Estimator::range_of(Id field, int depth) {
    if (field == assumed_) return assumed_values_;
    if (known_[field] != 0) return {checker_->current(field), checker_->current(field)};
    if (!limits_.empty() && limits_[field].is_point()) return limits_[field];
    Interval values = constraints_[field].hull;
    if (visiting_[field] == 0) {
        visiting_[field] = 1;
        values =
            format_.fields[field].kind == Field::Kind::sum ? sum_range(field, depth) : bounded_range(field, depth - 1);
        visiting_[field] = 0;
    }
    if (!limits_.empty()) values = values.within(limits_[field]);
    if (constraints_[field].is_size) values.high = std::min(values.high, std::max(values.low, Number{size_cap}));
    return values;
}

Interval Estimator::bounded_range(Id field, int depth) {
    const Field& own = format_.fields[field];
    Interval values = constraints_[field].hull;
    if (depth <= 0 || (constraints_[field].bounds.empty() && own.kind < Field::Kind::index)) return values;
    const char was_visited = std::exchange(visiting_[field], 1);
    if (own.kind == Field::Kind::sum) values = values.within(sum_range(field, depth));
    if (own.kind == Field::Kind::index) {
        const Interval first = range(format_.scopes[own.scope].first_index, format_.scopes[own.scope].parent, depth);
        const Interval count = range(format_.count_of(own.scope), format_.scopes[own.scope].parent, depth);
        values = values.within({first.low, first.high + count.high - Number{1}});
    }
    const bool is_decimal = own.kind == Field::Kind::decimal || own.term.is_decimal;
    if (values.is_empty()) blame(constraints_[field].source);
    for (const Bound& bound : constraints_[field].bounds) {
        if (values.is_empty()) break;
        const Interval other = range(*bound.other, bound.rule->scope, depth);
        if (bound.is_upper) {
            const Number top{bound.is_strict() ? other.high.ceiling() - 1 : other.high.floor()};
            values.high = std::min(values.high, is_decimal ? other.high : top);
        } else {
            const Number bottom{bound.is_strict() ? other.low.floor() + 1 : other.low.ceiling()};
            values.low = std::max(values.low, is_decimal ? other.low : bottom);
        }
        if (values.is_empty()) blame(&bound.rule->source);
    }
    visiting_[field] = was_visited;
    return values;
}

bool Estimator::may_hold(const Comparison& rule) {
    const Interval left = range(rule.left, rule.scope);
    if (may_be_related(left, rule.relation, range(rule.right, rule.scope))) return true;
    blame(&rule.source);
    return false;
}

bool Estimator::allows(Id field, const Interval& values) {
    assumed_ = field;
    assumed_values_ = values;
    const bool all_may =
        std::ranges::all_of(constraints_[field].others, [&](const Comparison* rule) { return may_hold(*rule); });
    assumed_ = kNone;
    return all_may;
}

Span Estimator::narrowed(Id field, Span span, int digits) {
    if (span.is_empty() || constraints_[field].others.empty()) return span;
    const auto is_allowed = [&](Integer low, Integer high) { return allows(field, {{low, digits}, {high, digits}}); };
    if (!is_allowed(span.low, span.high)) return {1, 0};
    span.low +=
        first_distance(span.high - span.low, [&](Integer step) { return is_allowed(span.low, span.low + step); });
    if (is_allowed(span.high, span.high)) return span;
    span.high = span.low + first_distance(span.high - span.low,
                                          [&](Integer step) { return !is_allowed(span.low + step + 1, span.high); });
    return span;
}

Integer Estimator::bytes_of_row(Id scope) {
    constexpr Integer kUsualWidth = 4;
    Number bytes{1};
    for (const Id id : format_.scopes[scope].fields) {
        const FieldRules& rules = constraints_[id];
        if (!format_.fields[id].is_token()) continue;
        if (rules.words) {
            bytes = bytes + range_of(rules.length).high + Number{1};
            continue;
        }
        const Integer largest = std::max(rules.hull.high.ceiling(), -10 * rules.hull.low.floor());
        Integer width = 2;
        for (Integer rest = largest; rest > 9; rest /= 10) ++width;
        if (rules.decimals != kNone) width += constraints_[rules.decimals].hull.high.units + 1;
        bytes = bytes + Number{largest > kUnbounded ? kUsualWidth : width};
    }
    for (const Statement& statement : format_.scopes[scope].body) {
        for (const Item& item : statement.items)
            bytes = bytes + Number{item.literal.size() + (item.literal.empty() ? 0 : 1)};
        Integer widest = 0;
        for (const Id alternative : statement.alternatives) widest = std::max(widest, bytes_of_row(alternative));
        bytes = bytes + Number{widest};
    }
    for (const Id child : format_.scopes[scope].children) {
        if (format_.scopes[child].is_loop())
            bytes = bytes + std::max(Number(), count_range(child).high) * Number{bytes_of_row(child)};
    }
    return std::max<Integer>(1, bytes.floor() - 1);
}

Integer Estimator::bytes_if(Id scope, Id field, Integer value, Integer cap) {
    limits_.resize(format_.fields.size());
    limits_[field] = {{value}, {value}};
    // As in n * m <= 1e6.
    for (const Id id : format_.scopes[scope].fields) {
        if (id != field && known_[id] == 0 && constraints_[id].is_size && !constraints_[id].others.empty())
            limits_[id].high = {narrowed(id, span_of(bounded_range(id)), 0).high};
    }
    std::swap(cap, size_cap);
    const Integer bytes = bytes_of_row(scope);
    size_cap = cap;
    limits_.clear();
    return bytes;
}

}  // namespace judge::input
