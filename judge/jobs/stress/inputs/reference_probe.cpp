#include "jobs/stress/inputs/reference_probe.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "input/token_lines.h"

namespace judge {
namespace {

template <typename Test>
bool any_token(std::string_view text, const Test& test) {
    const input::TokenLines lines(text);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (std::ranges::any_of(lines[line], test)) return true;
    }
    return false;
}

double size_of(std::string_view token) {
    return std::abs(parse_number(token).value_or(0));
}

/// What a program prints when the solution that it was promised does not exist: nothing, or its infinity.
bool is_odd_answer(const TextCase& text_case) {
    constexpr std::array kInfinities{1e9, 2e9, 0x1p30, 0x1p31, 1061109567.0, 1e18, 2e18, 0x1p60, 0x1p62, 0x1p63};
    constexpr double kSmall = 10'000;
    const auto is_no_number = [](std::string_view token) {
        return token == "nan" || token == "-nan" || token == "NaN" || token == "inf" || token == "Infinity";
    };
    const auto is_infinite = [&](std::string_view token) {
        return std::ranges::any_of(kInfinities,
                                   [&](double value) { return std::abs(size_of(token) - value) < kSmall; });
    };
    return trim(text_case.answer).empty() || any_token(text_case.answer, is_no_number) ||
           (any_token(text_case.answer, is_infinite) &&
            !any_token(text_case.input, [](std::string_view token) { return size_of(token) > kSmall; }));
}

}  // namespace

ReferenceProbe::ReferenceProbe(InputTester tester, Worker& worker, const std::vector<TextCase>& samples)
    : tester_(std::move(tester)), has_odd_answer_(std::ranges::any_of(samples, is_odd_answer)) {
    for (const TextCase& sample : samples) {
        const Depth depth = depth_of(worker, sample.input);
        least_depth_ = std::min(least_depth_, depth);
        most_depth_ = std::max(most_depth_, depth);
    }
}

// A program reads a whole buffer at a time, and skips spaces only when it wants a token. So with more spaces between
// two tokens than a buffer holds, the place that it leaves its input at tells whether it wanted the second.
ReferenceProbe::Depth ReferenceProbe::depth_of(Worker& worker, const std::string& input) const {
    const std::string gap(kibibytes(32).count, ' ');
    const std::size_t before_last = input.find_last_of(" \t\n", input.find_last_not_of(" \t\r\n"));
    const std::size_t last = before_last == std::string::npos ? 0 : before_last + 1;
    std::string text = input.substr(0, last) + gap;
    const std::size_t to_last = text.size();
    text += input.substr(last) + (input.ends_with('\n') ? "" : "\n") + gap;
    const std::size_t to_next = text.size();
    text += "1\n" + gap;
    TextCase spaced{std::move(text)};
    const std::uint64_t read = tester_.answer(worker, spaced).read.count;
    if (read < to_last) return Depth::before_last_token;
    if (read < to_next) return Depth::last_token;
    return read < spaced.input.size() ? Depth::one_token_more : Depth::beyond;
}

LayoutReply ReferenceProbe::reply_to(Worker& worker, const std::string& input) const {
    const Depth depth = depth_of(worker, input);
    if (depth > most_depth_) return LayoutReply::too_short;
    TextCase text_case{input};
    return depth < least_depth_ || tester_.answer(worker, text_case).fault ? LayoutReply::refused
                                                                           : LayoutReply::accepted;
}

std::optional<std::string> ReferenceProbe::objection_to(Worker& worker, const TextCase& text_case) const {
    if (!has_odd_answer_ && is_odd_answer(text_case)) return "the reference printed nothing, or an infinite number";
    const Depth depth = depth_of(worker, text_case.input);
    if (depth < least_depth_) return "the reference did not read all of the input";
    if (depth > most_depth_) return "the reference read past the end of the input";
    return std::nullopt;
}

}  // namespace judge
