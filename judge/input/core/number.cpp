#include "input/core/number.h"

#include <algorithm>

namespace judge::input {
namespace {

constexpr Number kUndefined{0, -1};
constexpr int kQuotientDigits = 18;

Integer capped(Integer units) {
    return std::clamp(units, -kHuge, kHuge);
}

Integer magnitude(Integer units) {
    return units < 0 ? -units : units;
}

Integer capped_product(Integer left, Integer right) {
    constexpr Integer kSafe = Integer{1} << 60;
    if ((magnitude(left) < kSafe && magnitude(right) < kSafe) || right == 0 ||
        magnitude(left) <= kHuge / magnitude(right))
        return left * right;
    return (left < 0) == (right < 0) ? kHuge : -kHuge;
}

Number with_fewer_digits(const Number& number) {
    return {number.units / 10, number.digits - 1};
}

/// The most digits, up to those of the finer one, at which neither is too large.
int common_digits(const Number& left, const Number& right) {
    int digits = std::max(left.digits, right.digits);
    while (digits > 0 && std::max(magnitude(left.floor(digits)), magnitude(right.floor(digits))) == kHuge) --digits;
    return digits;
}

}  // namespace

Integer power_of_ten(int exponent) {
    Integer result = 1;
    for (; exponent > 0 && result < kHuge; --exponent) result *= 10;
    return result;
}

Integer Number::floor(int at_digits) const {
    if (at_digits == digits) return units;
    if (at_digits > digits) return capped_product(units, power_of_ten(at_digits - digits));
    const Integer divisor = power_of_ten(digits - at_digits);
    return units / divisor - (units % divisor < 0 ? 1 : 0);
}

int compare_decimals(const Number& left, const Number& right) {
    const int digits = std::max(left.digits, right.digits);
    const Integer difference = left.floor(digits) - right.floor(digits);
    return difference < 0 ? -1 : difference > 0 ? 1 : 0;
}

Number operator+(const Number& left, const Number& right) {
    if (!left.is_defined() || !right.is_defined()) return kUndefined;
    if (left.digits == 0 && right.digits == 0) return {capped(left.units + right.units)};
    const int digits = common_digits(left, right);
    return {capped(left.floor(digits) + right.floor(digits)), digits};
}

Number operator*(const Number& left, const Number& right) {
    if (!left.is_defined() || !right.is_defined()) return kUndefined;
    const Number product{capped_product(left.units, right.units), left.digits + right.digits};
    if (product.digits == 0 || (magnitude(product.units) < kHuge && product.digits <= kMostDigits)) return product;
    return left.digits > right.digits ? with_fewer_digits(left) * right : left * with_fewer_digits(right);
}

Number quotient(const Number& left, const Number& right, bool is_decimal) {
    if (!left.is_defined() || !right.is_defined()) return kUndefined;
    const int common = common_digits(left, right);
    const Integer divisor = right.floor(common);
    if (divisor == 0) return kUndefined;
    Number result{left.floor(common) / divisor};
    for (Integer rest = left.floor(common) % divisor;
         is_decimal && rest != 0 && result.digits < kQuotientDigits && magnitude(result.units) < kHuge / 100;
         rest = rest * 10 % divisor)
        result = {result.units * 10 + rest * 10 / divisor, result.digits + 1};
    return result;
}

Number remainder(const Number& left, const Number& right) {
    if (!left.is_defined() || !right.is_defined()) return kUndefined;
    const int digits = common_digits(left, right);
    const Integer divisor = right.floor(digits);
    return divisor == 0 ? kUndefined : Number{left.floor(digits) % divisor, digits};
}

Number power(const Number& base, const Number& exponent) {
    if (!base.is_defined() || !exponent.is_defined() || exponent.floor() != exponent.ceiling()) return kUndefined;
    Number result{1};
    Number square = base;
    for (Integer left = magnitude(exponent.floor()); left > 0; left /= 2, square = square * square) {
        if (left % 2 == 1) result = result * square;
    }
    return exponent.units < 0 ? quotient({1}, result, true) : result;
}

std::optional<Number> plain_number(std::string_view token) {
    const bool is_negative = !token.empty() && token.front() == '-';
    token.remove_prefix(is_negative ? 1 : 0);
    if (token.empty() || token.size() > kMostDigits) return std::nullopt;
    if (token.size() > 1 && token[0] == '0' && token[1] != '.') return std::nullopt;
    Number number;
    for (std::size_t at = 0; at < token.size(); ++at) {
        if (token[at] >= '0' && token[at] <= '9') {
            number.units = number.units * 10 + (token[at] - '0');
        } else if (token[at] == '.' && number.digits == 0 && at > 0 && at + 1 < token.size()) {
            number.digits = static_cast<int>(token.size() - at - 1);
        } else {
            return std::nullopt;
        }
    }
    if (is_negative && number.units == 0) return std::nullopt;
    return is_negative ? -number : number;
}

std::string text_of(const Number& number) {
    if (!number.is_defined()) return "undefined";
    std::string text;
    Integer left = magnitude(number.units);
    for (int place = 0; left > 0 || place <= number.digits; ++place, left /= 10) {
        if (place == number.digits && place > 0) text += '.';
        text += static_cast<char>('0' + left % 10);
    }
    if (number.units < 0) text += '-';
    std::reverse(text.begin(), text.end());
    return text;
}

}  // namespace judge::input
