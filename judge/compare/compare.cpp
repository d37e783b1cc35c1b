// Most outputs are mostly the same bytes as their answers, so this does not go token by token. It skips what is
// identical, and asks at each byte that is not whether the rules excuse it.
#include "compare/compare.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>

#include "compare/cursor.h"

namespace judge {
namespace {

std::size_t common_prefix(std::string_view left, std::string_view right) {
    constexpr std::size_t kStride = 512;
    const std::size_t size = std::min(left.size(), right.size());
    std::size_t same = 0;
    while (same + sizeof(std::uint64_t) <= size) {
        std::uint64_t a = 0;
        std::uint64_t b = 0;
        std::memcpy(&a, left.data() + same, sizeof a);
        std::memcpy(&b, right.data() + same, sizeof b);
        if (a != b) {
            const int bits =
                std::endian::native == std::endian::little ? std::countr_zero(a ^ b) : std::countl_zero(a ^ b);
            return same + static_cast<std::size_t>(bits) / 8;
        }
        same += sizeof a;
        // A call to memcmp pays only once the streams have agreed for a while.
        if (same != 64) continue;
        while (same + kStride <= size && std::memcmp(left.data() + same, right.data() + same, kStride) == 0) {
            same += kStride;
        }
    }
    while (same < size && left[same] == right[same]) ++same;
    return same;
}

/// Where line breaks do not count, a line that is a token short or long shows only later, as a difference between two
/// unrelated lines. This remembers where one side's line ended and the other's went on, so that it can be shown
/// instead. It never changes whether two streams differ.
class LineParting {
public:
    /// For a gap in which just one of the cursors is at the end of its line, and the other at a token.
    void note_uneven_gap(Cursor& output, Cursor& answer);
    /// For lines that end together. After a parting, that shows that the output is only laid out differently.
    void note_common_line_end() {
        if (parting_) forget();
    }
    void note_equal_tokens() { has_matched_since_ = true; }
    bool is_pending() const { return parting_.has_value(); }

    /// The parting if that explains `found`, else `found`.
    Difference clearest(Difference found) const;

private:
    void forget();

    std::optional<Difference> parting_;
    bool has_matched_since_ = false;
    bool layouts_differ_ = false;
};

void LineParting::note_uneven_gap(Cursor& output, Cursor& answer) {
    if (parting_ || layouts_differ_) return;
    const bool output_ends = Cursor::is_line_end(output.peek());
    Cursor& ended = output_ends ? output : answer;
    Cursor& goes_on = output_ends ? answer : output;
    if (ended.starts_line()) return;  // A blank line, or the end.

    parting_ = {.expected = answer.excerpt(false), .got = output.excerpt(false)};
    has_matched_since_ = false;
    // One side has a list on its only line, and the other has a line for each item.
    const bool is_lone_token = (output_ends ? parting_->got : parting_->expected).token == 2;
    if (is_lone_token && goes_on.is_on_last_line() && !ended.is_on_last_line()) forget();
}

void LineParting::forget() {
    parting_.reset();
    layouts_differ_ = true;
}

Difference LineParting::clearest(Difference found) const {
    if (!parting_) return found;
    // Equal tokens may hide the shift for a while, as in a grid of zeros. Both sides then go through lines alike.
    const auto [fewer, more] =
        std::minmax({found.got.line - parting_->got.line, found.expected.line - parting_->expected.line});
    if (!has_matched_since_ || (fewer > 0 && more - fewer <= 1)) return *parting_;
    return found;
}

bool ends_token(int byte) {
    return byte == Cursor::kEnd || is_space(byte);
}

class Comparator {
public:
    Comparator(ByteStream& output, ByteStream& answer, const Comparison& rules, Window window)
        : output_(output, window.reach, window.block),
          answer_(answer, window.reach, window.block),
          rules_(rules),
          longest_number_(window.reach - 1) {}

    std::optional<Difference> run() {
        if (rules_.spacing == Spacing::trimmed_lines) {
            output_.skip_space(false);
            answer_.skip_space(false);
        }
        for (;;) {
            const std::size_t same = common_prefix(output_.available(), answer_.available());
            if (parting_.is_pending()) follow_parting(answer_.available().substr(0, same));
            advance(same);
            const int got = output_.peek();
            const int expected = answer_.peek();
            if (got == expected) {
                if (got == Cursor::kEnd) return std::nullopt;
                continue;
            }
            const bool mid_token = answer_.follows_token();
            const bool in_gap =
                mid_token ? ends_token(got) && ends_token(expected) : ends_token(got) || ends_token(expected);
            if (!in_gap) {
                if (!excuse_token(got, expected)) return difference(mid_token, false);
            } else if (every_byte_of_gap_counts()) {
                return difference(false, is_space(got) || is_space(expected));
            } else if (!excuse_gap()) {
                return difference(false, false);
            }
        }
    }

private:
    void advance(std::size_t count) {
        output_.advance(count);
        answer_.advance(count);
    }

    void follow_parting(std::string_view same) {
        if (std::ranges::any_of(same, is_space)) parting_.note_equal_tokens();
        if (contains(same, "\n")) parting_.note_common_line_end();
    }

    bool every_byte_of_gap_counts() {
        if (rules_.spacing != Spacing::trimmed_lines) return rules_.spacing == Spacing::exact;
        return !answer_.starts_line() && !answer_.ends_line() && !output_.ends_line();
    }

    /// Moves past whitespace that differs. False if what follows cannot match.
    bool excuse_gap() {
        if (parting_.is_pending()) parting_.note_equal_tokens();
        const int got = output_.skip_space(true);
        const int expected = answer_.skip_space(true);
        const bool output_ends_line = Cursor::is_line_end(got);
        const bool is_even = output_ends_line == Cursor::is_line_end(expected);
        if (is_even && !output_ends_line) return true;
        if (rules_.spacing != Spacing::tokens) {
            if (!is_even || (got == '\n' && expected == '\n')) return is_even;
        } else if (is_even) {
            parting_.note_common_line_end();
        } else {
            parting_.note_uneven_gap(output_, answer_);
        }
        const bool output_is_over = output_.skip_space(false) == Cursor::kEnd;
        return output_is_over == (answer_.skip_space(false) == Cursor::kEnd);
    }

    /// Moves past a letter or number that differs, if the rules allow it.
    bool excuse_token(int got, int expected) {
        if (rules_.ignore_case && to_lower(got) == to_lower(expected)) {
            advance(1);
            return true;
        }
        if (!rules_.tolerance) return false;
        const std::string_view got_token = output_.token();
        const std::string_view expected_token = answer_.token();
        if (std::max(got_token.size(), expected_token.size()) > longest_number_) return false;
        const std::optional<double> value = parse_number(got_token);
        const std::optional<double> wanted = parse_number(expected_token);
        if (!value || !wanted) return false;
        const double error = std::abs(*value - *wanted);
        if (error > rules_.tolerance->absolute && error > rules_.tolerance->relative * std::abs(*wanted)) return false;
        output_.move_past(got_token);
        answer_.move_past(expected_token);
        return true;
    }

    Difference difference(bool mid_token, bool in_spacing) {
        return parting_.clearest({answer_.excerpt(mid_token), output_.excerpt(mid_token), in_spacing});
    }

    Cursor output_;
    Cursor answer_;
    const Comparison rules_;
    std::size_t longest_number_;
    LineParting parting_;
};

}  // namespace

std::optional<Difference> compare(ByteStream& output, ByteStream& answer, const Comparison& rules, Window window) {
    return Comparator(output, answer, rules, window).run();
}

}  // namespace judge
