#pragma once

#include <algorithm>

#include "input/core/format.h"

namespace judge::input {

/// The values that something may take, with both ends.
struct Interval {
    Number low{-kHuge};
    Number high{kHuge};

    bool is_empty() const { return high < low; }
    bool is_point() const { return low == high; }
    Interval within(const Interval& other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    Interval joined_with(const Interval& other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
};

/// An end beyond this stands for no bound at all, whatever arithmetic has done to it.
constexpr Integer kUnbounded = kHuge / 1'000'000;

/// An interval in units of some last digit.
struct Span {
    Integer low = 0;
    Integer high = 0;

    bool is_empty() const { return high < low; }
    bool has(Integer value) const { return low <= value && value <= high; }
    Integer nearest(Integer value) const { return std::max(low, std::min(value, high)); }
};

inline Span span_of(const Interval& interval, int digits = 0) {
    return {interval.low.ceiling(digits), interval.high.floor(digits)};
}

/// Holds all that the operation can make of values from these, and perhaps more.
Interval applied(const Expression& operation, const Interval& left, const Interval& right);

Interval operator+(const Interval& left, const Interval& right);
Interval operator*(const Interval& left, const Interval& right);

/// False if no values from these are so related.
bool may_be_related(const Interval& left, Comparison::Relation relation, const Interval& right);

}  // namespace judge::input
