#include <cmath>

#include "base/text.h"
#include "input/inference/observations.h"

namespace judge::input {
namespace {

/// How the values of a field lie against those of an earlier one.
struct Order {
    std::size_t less = 0;
    std::size_t equal = 0;
    std::size_t greater = 0;
    double fill = 0;  ///< The largest share of the other that it reaches.
};

Order order_of(const Observations& observed, Id field, Id other) {
    Order order;
    observed.all_pairs(field, other, [&](const Number& value, const Number& bound) {
        ++(value < bound ? order.less : bound < value ? order.greater : order.equal);
        if (bound.units > 0)
            order.fill =
                std::max(order.fill, static_cast<double>(value.floor()) / static_cast<double>(bound.ceiling()));
        return order.less == 0 || order.greater == 0 || order.equal == 0;
    });
    return order;
}

/// Of the numbers that are never below the field, takes the one that it fills best as the count of its labels.
void find_labels(Observations& observed, Id field) {
    constexpr double kMostSurprise = 5;
    Seen& seen = observed.seen[field];
    double best = 0;
    for (const Id other : observed.numbers_before(field)) {
        const Seen& bound = observed.seen[other];
        const Order order = order_of(observed, field, other);
        const bool is_outside = observed.scope(other) != observed.scope(field);
        if (order.greater > 0 || bound.kind != Field::Kind::integer || bound.low.units < 0 ||
            (bound.labels != kNone && !is_outside) || !observed.is_header(other) ||
            (!is_outside && !(bound.is_size && observed.is_header(field))))
            continue;
        const std::optional<Expression>& count = observed.format
                                                     .scopes[observed.format.loop_of(observed.scope(field)) == kNone
                                                                 ? Format::kWhole
                                                                 : observed.format.loop_of(observed.scope(field))]
                                                     .count;
        const bool counts_own_rows = count && count->is_field() && count->field == other;
        // Many values that all stay far below a number are small by themselves.
        const auto times = static_cast<double>(std::min<std::size_t>(seen.count, 1000));
        const double fill = order.fill + (seen.has_zero ? 1 / static_cast<double>(bound.high.units + 1) : 0);
        const double surprise = -std::log(std::max(fill, 1e-18)) * (counts_own_rows ? times : std::sqrt(times));
        const bool is_first = observed.format.scopes[observed.scope(other)].fields.front() == other;
        if (surprise > kMostSurprise && (bound.is_size || !is_first)) continue;
        // The first number of a line is most often the n that all else refers to.
        const double merit =
            fill + (is_first ? 0.25 : 0) + (counts_own_rows ? 0 : 0.3) + (bound.is_size && !is_first ? 0.01 : 0.2);
        if (merit < best) continue;
        best = merit;
        seen.labels = other;
        seen.first_label = seen.low.units <= 0 && order.equal == 0 ? 0 : 1;
    }
}

/// Where one of a line's labels is 0, those beside it start there too.
void share_first_labels(Observations& observed) {
    for (Id zero = 0; zero < observed.seen.size(); ++zero) {
        const Seen& from = observed.seen[zero];
        for (Id id = 0; id < observed.seen.size() && from.is_number() && !from.is_size && from.labels != kNone &&
                        from.first_label == 0 && from.has_zero;
             ++id) {
            Seen& seen = observed.seen[id];
            if (seen.labels == from.labels && !seen.is_size && order_of(observed, id, from.labels).equal == 0)
                seen.first_label = 0;
        }
    }
    // The 2 in "1 2" and the 1 are labels of the same things, though the 1s alone would not tell.
    for (Id id = 0; id + 1 < observed.seen.size(); ++id) {
        for (const auto& [own, other] : {std::pair(id, id + 1), {id + 1, id}}) {
            Seen& seen = observed.seen[own];
            const Seen& beside = observed.seen[other];
            if (seen.kind != Field::Kind::integer || beside.kind != Field::Kind::integer || seen.count == 0 ||
                seen.is_size || beside.labels == kNone || observed.is_header(own) ||
                observed.scope(own) != observed.scope(other) || seen.low.units < 0 ||
                (seen.labels != kNone && seen.labels <= beside.labels) || (seen.labels == kNone && own > other))
                continue;
            const Order order = order_of(observed, own, beside.labels);
            if (order.greater > 0 || (order.equal > 0 && beside.first_label == 0)) continue;
            seen.labels = beside.labels;
            seen.first_label = beside.first_label;
        }
    }
}

/// Edges and queries may well outnumber the things that they are about.
bool counts_pairs(const Observations& observed, Id field) {
    return std::ranges::any_of(observed.format.scopes, [&](const Scope& scope) {
        return scope.count && scope.count->field == field && scope.fields.size() + scope.children.size() > 1;
    });
}

void compare_with(const Observations& observed, Id field, Id other, Guesses& guesses) {
    const Seen& seen = observed.seen[field];
    const Seen& before = observed.seen[other];
    const Order order = order_of(observed, field, other);
    const auto add = [&](const char* relation, Closeness closeness) {
        const bool is_turned = relation[0] == '>';
        guesses.rules.push_back({fmt::format("{} {} {}", observed.name(is_turned ? other : field),
                                             replace_all(relation, ">", "<"), observed.name(is_turned ? field : other)),
                                 closeness});
    };
    const bool is_beside = observed.scope(field) == observed.scope(other);
    const bool share_labels = is_beside && seen.labels != kNone && seen.labels == before.labels;
    const bool overlap = !(seen.high < before.low) && !(before.high < seen.low);
    const std::size_t evidence = order.less + order.greater;
    const bool is_neighbour = is_beside && field - other <= 2;
    if (other == seen.labels || seen.count == 0) return;
    if (evidence == 0)
        return add("==", order.equal >= 7                 ? Closeness::sure
                         : seen.is_size || before.is_size ? Closeness::near
                                                          : Closeness::close);
    if (order.less > 0 && order.greater > 0) {
        if (order.equal == 0 && share_labels) add("!=", evidence >= 4 ? Closeness::sure : Closeness::wide);
        return;
    }
    // If two numbers have values of quite different sizes, their order says little.
    const bool is_telling = is_neighbour && overlap && evidence >= 7 && !seen.is_size;
    const bool is_plausible = observed.is_header(other)
                                  ? (!seen.is_size || (order.greater == 0 && !counts_pairs(observed, field))) &&
                                        (is_beside || (order.less > 0 && seen.labels == kNone))
                                  : is_neighbour && evidence >= 3 && overlap;
    const bool is_strict = order.equal == 0 && (share_labels || is_neighbour || (is_beside && order.less > 0));
    // As with l <= r, where a sample often has them equal.
    const bool is_likely = is_neighbour && overlap &&
                           ((order.equal > 0 && observed.is_header(field) && !seen.is_size) ||
                            (share_labels && evidence >= (order.equal > 0 ? 2 : 4)));
    const Closeness closeness = is_telling     ? Closeness::sure
                                : is_likely    ? Closeness::wide
                                : is_plausible ? Closeness::near
                                               : Closeness::close;
    if (closeness == Closeness::close && (!is_beside || (!is_neighbour && !observed.is_header(field)))) return;
    add(order.less > 0 ? is_strict ? "<" : "<=" : is_strict ? ">" : ">=", closeness);
    if (share_labels && order.equal == 0 && closeness != Closeness::sure && is_strict)
        add("!=", evidence >= 4 ? Closeness::sure : Closeness::wide);
}

/// Labels in a list with one row for each thing: parents, which may come before their children, or neighbours.
void compare_with_index(const Observations& observed, Id field, Guesses& guesses) {
    const Format& format = observed.format;
    const Seen& seen = observed.seen[field];
    const auto has_row_each = [&](Id scope) {
        const std::optional<Linear> count =
            format.scopes[scope].count ? as_linear(*format.scopes[scope].count) : std::nullopt;
        return count && count->field == seen.labels && count->factor == 1 &&
               (count->offset == 0 || count->offset == -1);
    };
    Id loop = observed.scope(field);
    if (loop != Format::kWhole && !has_row_each(loop)) loop = format.scopes[loop].parent;
    if (seen.labels == kNone || seen.is_size || !has_row_each(loop) || seen.count < 3) return;
    const Integer first = as_linear(*format.scopes[loop].count)->offset == 0 ? 1 : 2;
    Order order;
    bool is_tree = first == 2 && loop == observed.scope(field) && seen.low.units >= seen.first_label;
    observed.all_groups(loop, [&](const ParsedInput& sample, RowRange rows, std::size_t) {
        DisjointSets joined(rows.size() + 2);
        for (std::size_t row = rows.first; row < rows.last; ++row) {
            const Integer own = first + (row - rows.first);
            const RowRange values = sample.rows_in(observed.scope(field), loop, row);
            for (std::size_t at = values.first; at < values.last; ++at) {
                const Integer label = sample.value(field, at).units + 1 - seen.first_label;
                ++(label < own ? order.less : label > own ? order.greater : order.equal);
                is_tree = is_tree && joined.join(static_cast<std::size_t>(label), static_cast<std::size_t>(own));
            }
        }
        return true;
    });
    const auto shares_labels = [&](Id other) { return observed.seen[other].labels == seen.labels; };
    const bool is_pair =
        loop == observed.scope(field) && std::ranges::count_if(format.scopes[loop].fields, shares_labels) > 1;
    if (order.equal > 0 || (is_pair && seen.count < 20)) return;
    const std::string& name = observed.name(field);
    const Id first_field = format.scopes[loop].fields.empty() ? kNone : format.scopes[loop].fields.front();
    if (first_field == kNone) return;
    if (guesses.indexed.try_emplace(observed.name(first_field), seen.first_label).first->second != seen.first_label)
        return;
    if (order.greater == 0) return guesses.rules.push_back({name + " < i", Closeness::sure});
    if (is_tree && !is_pair) return guesses.rules.push_back({"tree(" + name + ", i)", Closeness::sure});
    guesses.rules.push_back({name + " != i", seen.count >= 6 ? Closeness::wide : Closeness::near});
}

/// As with the places of n pairs.
void compare_with_twice(const Observations& observed, Id field, Guesses& guesses) {
    constexpr double kLeastFill = 1.1;
    const Seen& seen = observed.seen[field];
    const std::vector<Id> before = observed.numbers_before(field);
    if (seen.labels != kNone || seen.kind != Field::Kind::integer || observed.is_header(field) || before.empty() ||
        seen.low.units < 0 || observed.seen[before.back()].count < 2)
        return;
    bool is_reached = false;
    double fill = 0;
    const bool is_within = observed.all_pairs(field, before.back(), [&](const Number& value, const Number& half) {
        is_reached = is_reached || value == half + half;
        fill =
            std::max(fill, static_cast<double>(value.units) / static_cast<double>(std::max<Integer>(half.floor(), 1)));
        return !(half + half < value);
    });
    if (is_within && fill >= kLeastFill)
        guesses.rules.push_back(
            {fmt::format("{} {} 2*{}", observed.name(field), is_reached ? "<=" : "<", observed.name(before.back())),
             Closeness::wide});
}

/// As in supply and demand.
void compare_totals(const Observations& observed, Id field, Guesses& guesses) {
    const Format& format = observed.format;
    const Id other = field - 1;
    const Id outer = format.scopes[observed.scope(field)].parent;
    if (field == 0 || outer == kNone || format.scopes[observed.scope(other)].parent != outer ||
        !format.fields[other].is_token() || format.loop_of(observed.scope(field)) != observed.scope(field) ||
        !observed.seen[other].is_number())
        return;
    Order order;
    observed.all_groups(observed.scope(field), [&](const ParsedInput& sample, RowRange rows, std::size_t row) {
        Number excess;
        for (std::size_t at = rows.first; at < rows.last; ++at) excess = excess + sample.value(field, at);
        const RowRange others = sample.rows_in(observed.scope(other), outer, row);
        for (std::size_t at = others.first; at < others.last; ++at) excess = excess - sample.value(other, at);
        ++(excess.units < 0 ? order.less : excess.units > 0 ? order.greater : order.equal);
        return true;
    });
    // Totals are seldom equal by chance.
    if (order.equal == 0 || (order.less > 0 && order.greater > 0) || order.less + order.equal + order.greater < 2)
        return;
    guesses.rules.push_back({fmt::format("sum({}) {} sum({})", observed.name(other),
                                         order.less > 0      ? ">="
                                         : order.greater > 0 ? "<="
                                                             : "==",
                                         observed.name(field)),
                             Closeness::wide});
}

}  // namespace

void guess_relations(Observations& observed, Guesses& guesses) {
    const auto is_compared = [&](Id id) {
        return observed.format.fields[id].is_token() && observed.seen[id].is_number();
    };
    for (Id id = 0; id < observed.seen.size(); ++id) {
        const Seen& seen = observed.seen[id];
        if (is_compared(id) && seen.kind == Field::Kind::integer && seen.low.units >= -1 &&
            !(seen.is_size && observed.format.scopes[observed.scope(id)].body.size() > 1))
            find_labels(observed, id);
    }
    share_first_labels(observed);
    for (Id id = 0; id < observed.seen.size(); ++id) {
        if (!is_compared(id)) continue;
        for (const Id other : observed.numbers_before(id)) {
            compare_with(observed, id, other, guesses);
        }
        compare_with_index(observed, id, guesses);
        compare_with_twice(observed, id, guesses);
        compare_totals(observed, id, guesses);
    }
}

}  // namespace judge::input
