#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "input/core/expression.h"
#include "input/inference/samples.h"

namespace judge::input {

// A shape is a guess at a layout, in a form that is quick to try on all samples. This one is for t rounds, each of n
// numbers and m pairs:
//
//     0  line
//     1  repeat, as often as token 0 of part 0 says, up to part 6
//     2      line
//     3      line, as wide as token 0 of part 2 says
//     4      repeat, as often as token 1 of part 2 says, up to part 6
//     5          line

/// A token in the latest line that a part has matched.
struct TokenPosition {
    std::size_t part = 0;
    std::size_t token = 0;

    auto operator<=>(const TokenPosition&) const = default;
};

/// How many of something there are: a number in the input, times `factor`, plus `offset`.
struct Count {
    TokenPosition number;
    int offset = 0;
    int factor = 1;

    bool is_plain() const { return offset == 0 && factor == 1; }
};

/// The size of a repetition, line or token: counted, or free to be anything, or else left as it is.
struct Extent {
    std::optional<Count> count = {};
    bool is_free = false;
};

struct Part {
    Extent extent = {};    ///< This says how often a repeat runs, or how many tokens a line has.
    std::size_t tail = 0;  ///< A free repeat stops this many lines before the end.
    std::size_t end = 0;   ///< For a repeat, this is the part after its body. For a line it is 0.

    std::size_t fields = 0;            ///< The tokens that have a meaning each; those after them form a list.
    bool is_tagged = false;            ///< The first token says what kind of line it is, as in a query.
    std::vector<Extent> lengths = {};  ///< In characters, for each field.

    bool repeats() const { return end != 0; }
};

using Shape = std::vector<Part>;

constexpr std::size_t kMostParts = 16;

/// Which lines each part of a shape has matched: all of them, or in long samples those that stand for the rest. Both
/// must outlive it.
struct ShapeMatch {
    struct Line {
        Offset number;
        std::size_t part;
        std::array<Offset, kMostParts> latest;  ///< The line that each part had matched by then.
    };
    const Shape& shape;
    const TokenLines& input;
    std::vector<std::vector<Line>> lines{shape.size()};  ///< By part.

    TokenLines::Line tokens(const Line& line) const { return input[line.number]; }
    /// The token at `position`, as seen from `line`. Empty if there is none.
    std::string_view token(const Line& line, TokenPosition position) const;
    /// Whether the lines of `part` may refer to the numbers of `other`: it is no later, and in no repeat that has
    /// ended.
    bool sees(std::size_t part, std::size_t other) const;
};

/// Nothing if the token is no number from 0 to 2^40.
std::optional<std::size_t> size_by(const Count& count, std::string_view token);

/// Matches the parts of a shape with the lines of an input, going by the counts of repeats alone.
class Matcher {
public:
    Matcher(const Samples& samples, std::size_t end, const Shape& shape, ShapeMatch* matched = nullptr)
        : samples_(samples), end_(end), shape_(shape), matched_(matched) {}

    /// Matches the parts from `first` to before `last` at `line`, and returns the line after them.
    std::optional<std::size_t> match(std::size_t first, std::size_t last, std::size_t line);

    std::array<std::size_t, kMostParts> latest{};  ///< The line that each part matched last.
    std::size_t steps = 0;

private:
    std::optional<std::size_t> repeat(std::size_t part, std::size_t line);
    void record(std::size_t part, std::size_t line);
    /// How many times from `line` on a repeat can be passed over unread, of those that are `left`.
    std::size_t times_to_skip(std::size_t part, std::size_t line, std::size_t left);
    /// The first line from this one on that stands for others.
    std::size_t next_chosen(std::size_t line);

    const Samples& samples_;
    std::size_t chosen_ = 0;  ///< A place among the samples' chosen lines, which only moves on.
    std::size_t end_;         ///< The line after the sample.
    const Shape& shape_;
    ShapeMatch* matched_;
};

/// Nothing unless all samples have that shape, with every count of lines true, and every other in the lines that it
/// has.
std::optional<ShapeMatch> match_shape(const Shape& shape, const Samples& samples);

}  // namespace judge::input
