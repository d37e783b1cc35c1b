#include "compare/summary.h"

#include <cmath>

#include "base/escape.h"
#include "base/text.h"

namespace judge {
namespace {

std::string_view token_of(const Excerpt& excerpt) {
    return std::string_view(excerpt.text).substr(excerpt.token_begin, excerpt.token_end - excerpt.token_begin);
}

/// What stands at the difference. A long token is shown around the byte that differs.
std::string what_stands_at(const Excerpt& excerpt) {
    const std::string_view token = token_of(excerpt);
    if (!token.empty()) {
        if (token.size() <= 30) return printable(token);
        std::size_t cut = excerpt.point - excerpt.token_begin;
        while (cut > 0 && cut < token.size() && (token[cut] & 0xC0) == 0x80) --cut;
        return keep_end(printable(token.substr(0, cut)), 15) + keep_start(printable(token.substr(cut)), 15);
    }
    if (excerpt.at_end) return "the end of the output";
    if (excerpt.point == excerpt.text.size()) return "a line break";
    const std::string_view blank(&excerpt.text[excerpt.point], 1);
    return blank == " " ? "a space" : printable(blank);
}

std::string_view rest_of_line(const Excerpt& excerpt) {
    return trim(std::string_view(excerpt.text).substr(excerpt.token_begin));
}

/// Whether the line of `shorter` has tokens, and ends where that of `longer` has more.
bool ends_before(const Excerpt& shorter, const Excerpt& longer) {
    return shorter.token > 1 && rest_of_line(shorter).empty() && !shorter.clipped_right &&
           !rest_of_line(longer).empty();
}

std::string next_token(const Excerpt& excerpt) {
    return keep_start(printable(split_words(rest_of_line(excerpt)).front()), 30);
}

}  // namespace

std::string summarize(const Difference& difference) {
    const auto& [expected, got, in_spacing] = difference;
    const bool ends_early = ends_before(got, expected);
    const bool output_ended = got.at_end && token_of(got).empty() && !ends_early;
    const Excerpt& located = output_ended ? expected : got;
    std::string place = fmt::format("line {}", located.line);
    if (located.line != expected.line && !expected.at_end) place += fmt::format(" ({} in the answer)", expected.line);
    if (ends_early)
        return fmt::format("{} ends early: expected {} as token {}", place, next_token(expected), got.token);
    if (ends_before(expected, got))
        return fmt::format("{} goes on: expected its end, got {} as token {}", place, next_token(got), got.token);
    if (!in_spacing) place += fmt::format(", token {}", located.token);
    return fmt::format("{}: expected {}, got {}", place, what_stands_at(expected), what_stands_at(got));
}

Hint hint_for(const Difference& difference, const Comparison& rules) {
    const std::string_view expected = token_of(difference.expected);
    const std::string_view got = token_of(difference.got);
    if (difference.in_spacing || expected.empty() || got.empty()) return {};
    if (expected != got && to_lower(expected) == to_lower(got))
        return {"only the letter case differs; if the problem allows that, pass --ignore-case", "ignore_case: true"};

    const std::optional<double> wanted = parse_number(expected);
    const std::optional<double> value = parse_number(got);
    if (!wanted || !value) return {};
    const double error = std::abs(*value - *wanted);
    if (rules.tolerance) return {fmt::format("off by {:.3g}, which is more than the tolerance", error)};
    const bool fractional = contains(expected, ".") || contains(got, ".");
    if (!fractional || error > 1e-4 * std::max(1.0, std::abs(*wanted))) return {};
    return {"the numbers are close; if the problem allows an error, pass it as in --tolerance 1e-6", "tolerance: 1e-6"};
}

bool may_be_other_answer(const Difference& difference, std::string_view answer) {
    const auto is_yes_or_no = [](std::string_view word) {
        return is_one_of(to_lower(word), {"yes", "no", "-1", "possible", "impossible", "true", "false"});
    };
    const auto& [expected, got, in_spacing] = difference;
    const bool is_empty = got.at_end && got.last_line.empty() && trim(got.text).empty();
    const bool is_decision = is_yes_or_no(trim(expected.text)) || is_yes_or_no(trim(got.text));
    return !in_spacing && !is_empty && !is_decision &&
           std::ranges::any_of(split(answer, '\n'), [&](std::string_view line) {
               return !trim(line).empty() && !parse_number(trim(line)) && !is_yes_or_no(trim(line));
           });
}

}  // namespace judge
