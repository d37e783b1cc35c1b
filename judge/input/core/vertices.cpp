#include "input/core/vertices.h"

#include <algorithm>
#include <utility>

namespace judge::input {
namespace {

/// More than so many bounds on one side, or so long a chain of them, no statement has.
constexpr int kMostBoundsFollowed = 32;

std::optional<Expression> bound_of(const Format& format, Id field, Id loop, bool is_upper, int& steps_left) {
    const Scope& own = format.scopes[format.fields[field].scope];
    const auto is_known_before = [&](const Expression& expression) {
        const std::vector<Id> fields = fields_in(expression);
        return std::all_of(fields.begin(), fields.end(), [&](Id id) {
            return format.fields[id].moment < format.scopes[loop].opening &&
                   format.is_within(loop, format.fields[id].scope);
        });
    };
    if (own.index == field && is_known_before(own.first_index) && is_known_before(*own.count))
        return is_upper ? own.first_index + *own.count - constant(1) : own.first_index;
    std::optional<Expression> tightest;
    for (const Comparison& rule : format.comparisons) {
        for (const bool is_left : {true, false}) {
            const Expression& side = is_left ? rule.left : rule.right;
            const Expression& other = is_left ? rule.right : rule.left;
            if (!side.is_field() || side.field != field || other.is_decimal ||
                rule.relation == Comparison::Relation::unequal ||
                (is_left != is_upper && rule.relation != Comparison::Relation::equal) || --steps_left < 0)
                continue;
            // As in u < v <= n.
            const bool is_chained = other.is_field() && !is_known_before(other);
            std::optional<Expression> bound =
                is_chained ? bound_of(format, other.field, loop, is_upper, steps_left) : std::optional(other);
            if (!bound || !is_known_before(*bound) || (rule.scope != format.fields[field].scope && !is_chained))
                continue;
            if (rule.relation == Comparison::Relation::less) bound = *bound + constant(is_upper ? -1 : 1);
            tightest = tightest ? combined(is_upper ? Expression::Kind::least : Expression::Kind::greatest,
                                           {std::move(*tightest), std::move(*bound)})
                                : bound;
        }
    }
    return tightest;
}

}  // namespace

std::optional<Expression> bound_throughout(const Format& format, Id field, Id loop, bool is_upper) {
    int steps_left = kMostBoundsFollowed;
    return bound_of(format, field, loop, is_upper, steps_left);
}

void find_vertices(const Format& format, Property& property) {
    for (const bool is_upper : {false, true}) {
        std::vector<Expression> ends;
        for (const Expression& column : property.columns) {
            const std::optional<Expression> end = bound_throughout(format, column.field, property.loop, is_upper);
            if (!end && property.needs_vertices()) {
                throw FormatFault(property.source.line, "nothing says which vertices there are; bound " + column.name +
                                                            " by what comes before it, as in 1 <= u, v <= n");
            }
            ends.push_back(end.value_or(constant(is_upper ? kHuge : -kHuge)));
        }
        (is_upper ? property.highest : property.lowest) =
            text_of(ends[0]) == text_of(ends[1])
                ? ends[0]
                : combined(is_upper ? Expression::Kind::greatest : Expression::Kind::least, ends);
    }
}

}  // namespace judge::input
