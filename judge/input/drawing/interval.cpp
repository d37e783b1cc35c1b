#include "input/drawing/interval.h"

namespace judge::input {
namespace {

template <typename Operation>
Interval around_corners(const Interval& left, const Interval& right, const Operation& operation) {
    Interval result{{kHuge}, {-kHuge}};
    for (const Number& one : {left.low, left.high}) {
        for (const Number& other : {right.low, right.high}) {
            const Number corner = operation(one, other);
            if (!corner.is_defined()) return {};
            result = result.joined_with({corner, corner});
        }
    }
    return result;
}

Interval absolute(const Interval& of) {
    return {std::max({Number(), of.low, -of.high}), std::max(of.high, -of.low)};
}

}  // namespace

Interval operator+(const Interval& left, const Interval& right) {
    return {left.low + right.low, left.high + right.high};
}

Interval operator*(const Interval& left, const Interval& right) {
    if (left.low.units >= 0 && right.low.units >= 0) return {left.low * right.low, left.high * right.high};
    return around_corners(left, right, [](const Number& one, const Number& other) { return one * other; });
}

Interval applied(const Expression& operation, const Interval& left, const Interval& right) {
    using Kind = Expression::Kind;
    const auto exactly = [&](const Number& one, const Number& other) { return applied(operation, one, other); };
    if (left.is_point() && right.is_point()) {
        const Number value = exactly(left.low, right.low);
        return value.is_defined() ? Interval{value, value} : Interval();
    }
    const Interval size = absolute(left);
    switch (operation.kind) {
        case Kind::add:
            return left + right;
        case Kind::subtract:
            return left + Interval{-right.high, -right.low};
        case Kind::multiply:
            return left * right;
        case Kind::absolute:
            return size;
        case Kind::divide:
            if (right.low.units > 0 || right.high.units < 0) break;
            return operation.is_decimal ? Interval() : Interval{-size.high, size.high};
        case Kind::remainder: {
            const Number most = std::min(size.high, absolute(right).high - Number{operation.is_decimal ? 0 : 1});
            return {left.low.units < 0 ? -most : Number(), left.high.units > 0 ? most : Number()};
        }
        case Kind::power:
            if (right.is_point() && right.low.units >= 0)
                return around_corners(right.low.floor() % 2 == 0 ? size : left, right, exactly);
            if (left.low.floor() < 1) return {};
            break;
        default:
            break;
    }
    return around_corners(left, right, exactly);
}

bool may_be_related(const Interval& left, Comparison::Relation relation, const Interval& right) {
    using Relation = Comparison::Relation;
    if (relation == Relation::less) return left.low < right.high;
    if (relation == Relation::at_most) return !(right.high < left.low);
    if (relation == Relation::equal) return !left.within(right).is_empty();
    return !(left.is_point() && right.is_point() && left.low == right.low);
}

}  // namespace judge::input
