#include "input/drawing/constraints.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "input/core/names.h"
#include "input/drawing/estimator.h"
#include "input/drawing/implied_rules.h"

namespace judge::input {

Constraints::Constraints(Format given) : format_(std::move(given)), fields_(format_.fields.size()) {
    for (Id id = 0, count = fields_.size(); id < count; ++id) {
        const Field field = format_.fields[id];
        if (field.kind == Field::Kind::decimal)
            fields_[id].decimals = measure_of(format_, id, Field::Kind::decimals, "decimals(" + field.name + ')');
        if (field.kind != Field::Kind::word) continue;
        fields_[id].length = measure_of(format_, id, Field::Kind::length, "length(" + field.name + ')');
        fields_[id].words.emplace(field.pattern ? *field.pattern : pattern_for_any_word(format_, id));
        fields_[id].word_count = fields_[id].words->count();
        if (fields_[id].words->shortest() == 0) throw Unmet{field.pattern_source, true};
    }
    fields_.resize(format_.fields.size());
    for (Id id = 0; id < fields_.size(); ++id) start_hull(id);
    rules_.assign(format_.comparisons.begin(), format_.comparisons.end());
    for (Comparison& rule : implied_rules(format_, fields_)) rules_.push_back(std::move(rule));
    // A rule inside a repeat binds the names outside it only if the repeat cannot be empty, which the others tell.
    for (const bool is_conditional : {false, true}) {
        for (const Comparison& rule : rules_) attach(rule, is_conditional);
        settle_hulls();
    }
    mark_sizes();
    for (Id id = 0; id < fields_.size(); ++id) {
        std::erase_if(fields_[id].bounds, [&](const Bound& bound) {
            return bound.other->is_constant() && format_.fields[id].kind != Field::Kind::decimal;
        });
        fields_[id].is_free = is_free(id);
        fields_[id].is_steady = format_.scopes[format_.fields[id].scope].is_loop() && has_only_outer_bounds(id);
    }
}

void Constraints::start_hull(Id field) {
    constexpr int kMostDecimalsDrawn = 18;
    const Field& own = format_.fields[field];
    Interval& hull = fields_[field].hull;
    if (own.kind == Field::Kind::times || own.is_measure()) hull.low = {};
    if (own.kind == Field::Kind::decimals) hull.high = {kMostDecimalsDrawn};
    if (own.kind == Field::Kind::occurrences && !fields_[own.of].words) hull.high = {1};
    if (!own.is_measure() || !fields_[own.of].words) return;
    const WordMaker& words = *fields_[own.of].words;
    if (own.kind == Field::Kind::occurrences) {
        if (words.alphabet().find(static_cast<char>(own.term.value.units)) == std::string::npos) hull.high = {};
        return;
    }
    hull.low = {words.shortest()};
    if (const std::optional<std::size_t> longest = words.longest()) hull.high = {*longest};
}

bool Constraints::always_has_rows(Id scope, const Expression& field) const {
    Estimator estimator(*this);
    const Id own = field.is_field() ? format_.fields[field.field].scope : Format::kWhole;
    for (; !format_.is_within(own, scope); scope = format_.scopes[scope].parent) {
        if (std::ranges::count(field.path, scope, &Pairing::follows) > 0) continue;
        if (!format_.scopes[scope].is_loop() || estimator.count_range(scope).low.units < 1) return false;
    }
    return true;
}

void Constraints::attach_through_sum(const Comparison& rule, Id sum) {
    const Field& own = format_.fields[sum];
    if (own.kind != Field::Kind::sum) return;
    std::vector<Id> parts = fields_in(own.term);
    for (const Id id : fields_in(format_.count_of(own.of))) parts.push_back(id);
    for (const Id id : parts) {
        if (std::ranges::count(fields_[id].others, &rule) > 0) continue;
        fields_[id].others.push_back(&rule);
        attach_through_sum(rule, id);
    }
}

void Constraints::attach(const Comparison& rule, bool is_conditional) {
    using Relation = Comparison::Relation;
    if (rule.is_of_words) return;
    for (const Expression* side : {&rule.left, &rule.right}) {
        const Expression& other = side == &rule.left ? rule.right : rule.left;
        for_each_leaf(*side, [&](const Expression& leaf) {
            if (!leaf.is_field() || is_conditional == (format_.fields[leaf.field].scope == rule.scope) ||
                !always_has_rows(rule.scope, leaf))
                return;
            FieldRules& own = fields_[leaf.field];
            if (own.source == nullptr) own.source = &rule.source;
            attach_through_sum(rule, leaf.field);
            if (&leaf == side && rule.relation != Relation::unequal &&
                std::ranges::count(fields_in(other), leaf.field) == 0) {
                own.bounds.push_back({&rule, &other, side == &rule.left});
                if (rule.relation == Relation::equal) own.bounds.push_back({&rule, &other, side != &rule.left});
            } else if (std::ranges::count(own.others, &rule) == 0) {
                own.others.push_back(&rule);
            }
            if (rule.relation == Relation::equal && rule.left.kind == Expression::Kind::remainder &&
                &leaf == &rule.left.operands.front() && !leaf.is_decimal)
                own.congruence = &rule;
        });
    }
}

void Constraints::settle_hulls() {
    constexpr int kPasses = 4;
    Estimator estimator(*this);
    estimator.allow_steps(20'000'000);
    for (int pass = 0; pass < kPasses; ++pass) {
        for (Id id = 0; id < fields_.size(); ++id) {
            const Field& field = format_.fields[id];
            Interval hull = estimator.bounded_range(id, 1);
            if (!hull.is_empty() && field.kind != Field::Kind::decimal && field.kind != Field::Kind::sum) {
                const Span span = estimator.narrowed(id, span_of(hull), 0);
                hull = {{span.low}, {span.high}};
            }
            if (!hull.is_empty()) {
                fields_[id].hull = hull;
            } else if (always_has_rows(field.scope, {})) {
                throw Unmet{estimator.obstacle(), true};
            }
        }
    }
    for (const Comparison& rule : rules_) {
        if (!rule.is_of_words && !estimator.may_hold(rule) && always_has_rows(rule.scope, {}))
            throw Unmet{rule.source, true};
    }
}

void Constraints::mark_size(Id field) {
    if (std::exchange(fields_[field].is_size, true)) return;
    // What keeps a size from being small is one too, as n is in n - 1 <= m.
    for (const Bound& bound : fields_[field].bounds) {
        for (const Id id : bound.is_upper ? std::vector<Id>() : fields_in(*bound.other)) {
            if (format_.fields[id].moment < format_.fields[field].moment) mark_size(id);
        }
    }
    if (format_.fields[field].kind != Field::Kind::sum) return;
    for (const Id id : fields_in(format_.fields[field].term)) mark_size(id);
}

void Constraints::mark_sizes() {
    constexpr Integer kMostLabels = 2'000'000;
    for (Id scope = 0; scope < format_.scopes.size(); ++scope) {
        if (!format_.scopes[scope].is_loop()) continue;
        for (const Id id : fields_in(format_.count_of(scope))) mark_size(id);
    }
    for (Id id = 0; id < fields_.size(); ++id) {
        if (format_.fields[id].kind == Field::Kind::length) mark_size(id);
        // So is the number of things that the labels in a list refer to.
        for (const Bound& bound : fields_[id].bounds) {
            const std::optional<Linear> top = bound.is_upper ? as_linear(*bound.other) : std::nullopt;
            if (top && top->field != kNone && fields_[top->field].hull.high.units <= kMostLabels &&
                !format_.is_within(format_.fields[top->field].scope, format_.fields[id].scope) &&
                format_.is_within(format_.fields[id].scope, format_.fields[top->field].scope))
                mark_size(top->field);
        }
    }
    for (Id id = 0; id < fields_.size(); ++id)
        fields_[id].is_size &= format_.fields[id].kind != Field::Kind::occurrences;
}

/// Whether the field's only rules are bounds, each a constant or a field from before its loop, as in 1 <= a[i] <= n.
bool Constraints::has_only_outer_bounds(Id field) const {
    constexpr Integer kLargest = std::numeric_limits<std::int64_t>::max();
    const Field& own = format_.fields[field];
    if (own.prime || own.starts) return false;
    const FieldRules& rules = fields_[field];
    const auto is_in_hull = [&](Id id) {
        const Comparison& rule = format_.comparisons[id];
        const auto holds_at = [&](const Number& end) {
            return are_related(rule.left.is_field() ? end : rule.left.value, rule.relation,
                               rule.right.is_field() ? end : rule.right.value);
        };
        return rule.relation != Comparison::Relation::unequal && rule.left.operands.empty() &&
               rule.right.operands.empty() && (rule.left.is_constant() || rule.right.is_constant()) &&
               holds_at(rules.hull.low) && holds_at(rules.hull.high);
    };
    const auto is_outer = [&](const Bound& bound) {
        const Expression& other = *bound.other;
        if (!other.is_field() || !other.path.empty() || other.is_decimal || bound.rule->scope != own.scope)
            return false;
        const Field& known = format_.fields[other.field];
        return known.is_token() && known.moment < own.moment && known.scope != own.scope &&
               format_.is_within(own.scope, known.scope);
    };
    const auto is_met_by_span = [&](Id id) {
        return is_in_hull(id) || std::ranges::count(rules.bounds, &rules_[id], &Bound::rule) > 0;
    };
    const bool is_plain_integer = own.kind == Field::Kind::integer && own.measures.empty() && own.among == kNone;
    const bool fits_64_bits = rules.hull.high.units <= kLargest && rules.hull.low.units >= -kLargest;
    return is_plain_integer && fits_64_bits && !rules.is_size && rules.others.empty() &&
           std::ranges::all_of(rules.bounds, is_outer) &&
           std::ranges::all_of(format_.moments[own.moment].comparisons, is_met_by_span);
}

bool Constraints::is_free(Id field) const {
    const auto names_it = [&](const Property& property) {
        return std::ranges::count(property.columns, field, &Expression::field) > 0;
    };
    return has_only_outer_bounds(field) && fields_[field].bounds.empty() &&
           std::ranges::none_of(format_.properties, names_it);
}

}  // namespace judge::input
