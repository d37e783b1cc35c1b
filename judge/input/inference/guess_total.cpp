#include <set>

#include "base/text.h"
#include "input/inference/observations.h"

namespace judge::input {
namespace {

Number sum_of(const ParsedInput& sample, Id field, RowRange rows) {
    Number sum;
    for (std::size_t row = rows.first; row < rows.last; ++row) sum = sum + sample.value(field, row);
    return sum;
}

void total_within_number(const Observations& observed, Id field, Guesses& guesses) {
    for (const Id other : observed.numbers_before(field)) {
        if (observed.scope(other) != observed.format.scopes[observed.scope(field)].parent ||
            observed.seen[field].low.units < 0)
            continue;
        bool is_equal = true;
        const bool is_within = observed.all_groups(observed.scope(field),
                                                   [&](const ParsedInput& sample, RowRange rows, std::size_t outer) {
                                                       const Number sum = sum_of(sample, field, rows);
                                                       is_equal = is_equal && sum == sample.value(other, outer);
                                                       return !(sample.value(other, outer) < sum);
                                                   });
        if (!is_within || observed.seen[other].is_size) continue;
        guesses.rules.push_back(
            {fmt::format("sum({}) {} {}", observed.name(field), is_equal ? "==" : "<=", observed.name(other)),
             !is_equal                        ? Confidence::possible
             : observed.seen[other].count > 1 ? Confidence::certain
                                              : Confidence::likely});
    }
}

/// Where values may be huge, statements often bound their total, and a greater one overflows.
void bounded_total(const Observations& observed, Id field, Guesses& guesses) {
    const Seen& seen = observed.seen[field];
    if (seen.low.units < 0 || seen.high.floor() < power_of_ten(6)) return;
    const bool is_within =
        observed.all_groups(observed.scope(field), [&](const ParsedInput& sample, RowRange rows, std::size_t) {
            return !(seen.high < sum_of(sample, field, rows));
        });
    if (is_within)
        guesses.rules.push_back(
            {fmt::format("sum({}) <= {}", observed.name(field), text_of(seen.high)), Confidence::likely});
}

/// As with percentages.
void fixed_total(const Observations& observed, Id field, Guesses& guesses) {
    std::set<Number> sums;
    std::size_t lists = 0;
    observed.all_groups(observed.scope(field), [&](const ParsedInput& sample, RowRange rows, std::size_t) {
        sums.insert(sum_of(sample, field, rows));
        lists += rows.size() > 1 ? 1U : 0U;
        return sums.size() == 1;
    });
    const bool is_share = observed.seen[field].kind == Field::Kind::decimal && sums.contains({1});
    if (sums.size() == 1 && (is_share || sums.contains({100}) || sums.contains({360}) || sums.contains({0})))
        guesses.rules.push_back({fmt::format("sum({}) == {}", observed.name(field), text_of(*sums.begin())),
                                 lists > 1 || is_share ? Confidence::strong : Confidence::likely});
}

/// As in supply and demand.
void compare_totals(const Observations& observed, Id field, Guesses& guesses) {
    const Format& format = observed.format;
    const Id other = field - 1;
    const Id outer = format.scopes[observed.scope(field)].parent;
    if (field == 0 || outer == kNone || format.scopes[observed.scope(other)].parent != outer ||
        !format.fields[other].is_token() || format.loop_of(observed.scope(field)) != observed.scope(field) ||
        !observed.seen[other].is_number() || observed.scope(other) == observed.scope(field) ||
        (observed.seen[field].labels != kNone && observed.seen[other].labels != kNone))
        return;
    Order order;
    observed.all_groups(observed.scope(field), [&](const ParsedInput& sample, RowRange rows, std::size_t row) {
        const RowRange others = sample.rows_in(observed.scope(other), outer, row);
        const Number excess = sum_of(sample, field, rows) - sum_of(sample, other, others);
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
                             Confidence::strong});
}

}  // namespace

void guess_total(const Observations& observed, Id field, Guesses& guesses) {
    compare_totals(observed, field, guesses);
    total_within_number(observed, field, guesses);
    bounded_total(observed, field, guesses);
    if (observed.seen[field].low < observed.seen[field].high) fixed_total(observed, field, guesses);
}

}  // namespace judge::input
