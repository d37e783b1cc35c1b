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
                                  ? !seen.is_size && (is_beside || (order.less > 0 && seen.labels == kNone))
                                  : is_neighbour && evidence >= 3 && overlap;
    const bool is_strict = order.equal == 0 && (share_labels || is_neighbour);
    // As with l <= r, where a sample often has them equal.
    const bool is_likely =
        is_neighbour && overlap &&
        ((order.equal > 0 && observed.is_header(field) && !seen.is_size) || (share_labels && evidence >= 4));
    const Closeness closeness = is_telling     ? Closeness::sure
                                : is_likely    ? Closeness::wide
                                : is_plausible ? Closeness::near
                                               : Closeness::close;
    if (closeness == Closeness::close && (!is_beside || (!is_neighbour && !observed.is_header(field)))) return;
    add(order.less > 0 ? is_strict ? "<" : "<=" : is_strict ? ">" : ">=", closeness);
    if (share_labels && order.equal == 0 && closeness != Closeness::sure && is_strict)
        add("!=", evidence >= 4 ? Closeness::sure : Closeness::wide);
}

/// As parents come before their children.
void compare_with_index(const Observations& observed, Id field, Guesses& guesses) {
    const Scope& own = observed.format.scopes[observed.scope(field)];
    const std::optional<Linear> count = own.count ? as_linear(*own.count) : std::nullopt;
    const Seen& seen = observed.seen[field];
    if (!count || count->factor != 1 || count->offset > 0 || seen.labels != count->field) return;
    const auto shares_labels = [&](Id other) { return observed.seen[other].labels == seen.labels; };
    if (seen.count < (std::ranges::count_if(own.fields, shares_labels) > 1 ? 20 : 3)) return;
    Integer most = -kHuge;
    observed.all_groups(observed.scope(field), [&](const ParsedInput& sample, RowRange rows, std::size_t) {
        for (std::size_t row = rows.first; row < rows.last; ++row)
            most = std::max(most, sample.value(field, row).units - (Integer{row - rows.first} + 1 - count->offset));
        return true;
    });
    if (most >= seen.first_label - 1) return;
    guesses.rules.push_back({observed.name(field) + (seen.first_label == 0 ? " < i - 1" : " < i"), Closeness::sure});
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
    }
}

}  // namespace judge::input
