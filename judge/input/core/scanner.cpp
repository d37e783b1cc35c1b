#include "input/core/scanner.h"

#include <algorithm>
#include <utility>

namespace judge::input {
namespace {

/// It bounds how deep expressions nest, too.
constexpr int kMostPartsInLine = 200;
constexpr std::string_view kBlanks = " \t";

bool is_numeral(char byte) {
    return byte >= '0' && byte <= '9';
}

bool starts_name(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

}  // namespace

void Scanner::expected(const std::string& wanted) {
    if (at_end()) fail("expected " + wanted + ", found the end of the line");
    const std::string found = at_name() ? std::string(next_word()) : bare_token().substr(0, 40);
    std::string advice;
    if (found.front() == '=') advice = "; a comparison is one of < <= == != >= >";
    if (static_cast<unsigned char>(found.front()) > '~')
        advice = "; outside quotes and patterns a format is ASCII, as in <=";
    fail("expected " + wanted + ", found " + found + advice);
}

char Scanner::peek() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kBlanks), rest_.size()));
    return rest_.empty() || rest_.front() == '#' ? '\0' : rest_.front();
}

void Scanner::require_end() {
    if (!at_end()) expected("the end of the line");
}

std::string Scanner::cut(std::size_t size) {
    std::string start(rest_.substr(0, size));
    rest_.remove_prefix(start.size());
    return start;
}

bool Scanner::take(std::string_view symbol) {
    peek();
    return rest_.substr(0, symbol.size()) == symbol && !cut(symbol.size()).empty();
}

std::string_view Scanner::next_word() {
    peek();
    std::size_t size = 0;
    while (size < rest_.size() && (starts_name(rest_[size]) || is_numeral(rest_[size]))) ++size;
    return rest_.substr(0, size);
}

bool Scanner::take_word(std::string_view word) {
    return next_word() == word && take(word);
}

void Scanner::require(std::string_view symbol) {
    if (!take(symbol)) expected(std::string(symbol));
}

bool Scanner::at_name() {
    return starts_name(peek());
}

std::string Scanner::name() {
    if (!at_name()) expected("a name");
    std::string word = cut(next_word().size());
    for (const char* keyword : {"repeat", "where", "matches", "until", "as"}) {
        if (word == keyword) fail(word + " is a word of the language, and cannot stand here");
    }
    return word;
}

std::string Scanner::quoted() {
    require("\"");
    std::string text;
    while (!rest_.empty() && rest_.front() != '"') {
        if (rest_.substr(0, 2) == "\\\"" || rest_.substr(0, 2) == "\\\\") cut(1);
        text += cut(1);
    }
    if (cut(1).empty()) fail("a quote is not closed");
    return text;
}

std::string Scanner::bare_token() {
    peek();
    return cut(rest_.find_first_of(" \t#"));
}

std::string Scanner::pattern() {
    peek();
    std::size_t size = 0;
    std::size_t set = kNone;  // Where the characters of an open [...] start.
    for (; size < rest_.size() && (set != kNone || kBlanks.find(rest_[size]) == std::string_view::npos); ++size) {
        if (rest_[size] == '\\') {
            ++size;
        } else if (rest_[size] == '[' && set == kNone) {
            set = size + (rest_.substr(size, 2) == "[^" ? 2 : 1);
        } else if (rest_[size] == ']' && size > set) {
            set = kNone;
        }
    }
    if (size == 0) expected("a pattern");
    return cut(size);
}

Expression Scanner::expression() {
    Expression sum = product();
    while (peek() == '+' || peek() == '-') {
        const bool adds = cut(1) == "+";
        Expression next = product();
        sum = adds ? std::move(sum) + std::move(next) : std::move(sum) - std::move(next);
    }
    return sum;
}

Expression Scanner::product() {
    using Kind = Expression::Kind;
    Expression result = signed_factor();
    for (char sign = peek(); sign == '*' || sign == '/' || sign == '%'; sign = peek()) {
        cut(1);
        if (sign == '*' && take("*")) fail("a power is written with ^, as in 10^9");
        const Kind kind = sign == '*' ? Kind::multiply : sign == '/' ? Kind::divide : Kind::remainder;
        result = combined(kind, {std::move(result), signed_factor()});
    }
    return result;
}

Expression Scanner::signed_factor() {
    if (++parts_ > kMostPartsInLine) fail("the line has more than the limit of 200 numbers and names");
    if (take("-")) return constant(0) - signed_factor();
    Expression base = primary();
    return take("^") ? combined(Expression::Kind::power, {std::move(base), signed_factor()}) : base;
}

Expression Scanner::primary() {
    if (take("(")) {
        Expression inner = expression();
        require(")");
        return inner;
    }
    if (is_numeral(peek())) return number();
    if (peek() != '"' && !at_name()) expected("a number or a name");
    Expression named{at_name() ? Expression::Kind::name : Expression::Kind::quoted};
    named.name = at_name() ? name() : quoted();
    if (named.kind == Expression::Kind::name && peek() == '[')
        fail("in a rule " + named.name + " stands for each of its values, with no [...]");
    return named.kind == Expression::Kind::name && take("(") ? call(named.name) : named;
}

Expression Scanner::call(std::string function) {
    Expression result{Expression::Kind::call};
    do {
        result.operands.push_back(expression());
    } while (take(","));
    require(")");
    const std::size_t count = result.operands.size();
    if (function == "abs") {
        if (count != 1) fail("abs takes one value");
        return combined(Expression::Kind::absolute, std::move(result.operands));
    }
    if (function != "min" && function != "max") {
        result.name = std::move(function);
        return result;
    }
    if (count < 2) fail(function + " takes two values or more; a rule on a list holds for each of its values anyway");
    Expression extreme = result.operands.front();
    for (std::size_t i = 1; i < count; ++i) {
        extreme = combined(function == "min" ? Expression::Kind::least : Expression::Kind::greatest,
                           {std::move(extreme), result.operands[i]});
    }
    return extreme;
}

Expression Scanner::number() {
    const auto digits_from = [&](std::size_t at) {
        return std::min(rest_.find_first_not_of("0123456789", at), rest_.size());
    };
    std::size_t size = digits_from(0);
    if (size + 1 < rest_.size() && rest_[size] == '.' && is_numeral(rest_[size + 1])) size = digits_from(size + 1);
    const std::string written = cut(size);
    const std::optional<Number> value = plain_number(written);
    if (!value) fail(written + " is no number; write up to 36 digits, with no leading zero and no separator");
    Expression result{Expression::Kind::constant, *value};
    result.is_decimal = value->digits > 0;
    const std::size_t start = rest_.size() > 2 && (rest_[1] == '-' || rest_[1] == '+') ? 2 : 1;
    if (start < rest_.size() && (rest_[0] == 'e' || rest_[0] == 'E') && is_numeral(rest_[start])) {
        const bool is_negative = cut(start).back() == '-';
        const std::string exponent = cut(digits_from(0));
        if (exponent.size() > 2 || std::stoi(exponent) > kMostDigits) fail("an exponent is at most 36");
        const int shift = std::stoi(exponent);
        result.value = result.value * (is_negative ? Number{1, shift} : Number{power_of_ten(shift)});
        result.is_decimal = result.value.floor() != result.value.ceiling();
        if (!result.is_decimal) result.value = {result.value.floor()};
    }
    if (!rest_.empty() && starts_name(rest_.front())) fail("a product is written with *, as in 2*n");
    return result;
}

Source Scanner::source() const {
    std::string_view read = text_.substr(0, text_.size() - rest_.size());
    read.remove_prefix(std::min(read.find_first_not_of(kBlanks), read.size()));
    return {std::string(read.substr(0, read.find_last_not_of(kBlanks) + 1)), line_};
}

}  // namespace judge::input
