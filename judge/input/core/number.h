// `judge export` joins the files of this folder into a standalone validator. So they are C++17, and include only each
// other and standard headers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge::input {

__extension__ using Integer = __int128;

/// A number has at most so many digits.
constexpr int kMostDigits = 36;

Integer power_of_ten(int exponent);

/// 10^37. A result that would be larger stays at this, so it still compares rightly with any number of an input.
constexpr Integer kHuge = static_cast<Integer>(10'000'000'000'000'000'000U) * 1'000'000'000'000'000'000;

/// An exact decimal: `units` / 10^`digits`.
struct Number {
    Integer units = 0;
    int digits = 0;  ///< Negative for what has no value, such as 1 / 0.

    bool is_defined() const { return digits >= 0; }
    /// The nearest number of units at that many digits, downwards or upwards.
    Integer floor(int at_digits = 0) const;
    Integer ceiling(int at_digits = 0) const { return -Number{-units, digits}.floor(at_digits); }
};

/// Negative, zero or positive.
int compare_decimals(const Number& left, const Number& right);
inline bool operator<(const Number& left, const Number& right) {
    return left.digits == right.digits ? left.units < right.units : compare_decimals(left, right) < 0;
}
inline bool operator==(const Number& left, const Number& right) {
    return left.digits == right.digits ? left.units == right.units : compare_decimals(left, right) == 0;
}

inline Number operator-(const Number& number) {
    return {-number.units, number.digits};
}
Number operator+(const Number& left, const Number& right);
inline Number operator-(const Number& left, const Number& right) {
    return left + -right;
}
Number operator*(const Number& left, const Number& right);
/// As in C, or else to 18 digits.
Number quotient(const Number& left, const Number& right, bool is_decimal);
Number remainder(const Number& left, const Number& right);
/// Undefined unless the exponent is whole.
Number power(const Number& base, const Number& exponent);

/// Only the plain form, as in 0, 12 and -0.50: no plus sign, leading zero, negative zero or bare point.
std::optional<Number> plain_number(std::string_view token);

std::string text_of(const Number& number);

}  // namespace judge::input
