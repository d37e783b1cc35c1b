#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace judge {

/// How much the whitespace between tokens matters.
enum class Spacing {
    tokens,         ///< Not at all.
    lines,          ///< Line breaks do, except after the last token.
    exact,          ///< Every byte does.
    trimmed_lines,  ///< Every byte does, except at both ends of each line and of the whole.
};

/// A number passes if it is within either bound of the answer's.
struct Tolerance {
    double absolute = 0;
    double relative = 0;

    bool operator==(const Tolerance&) const = default;
};

struct Comparison {
    Spacing spacing = Spacing::tokens;
    bool ignore_case = false;
    std::optional<Tolerance> tolerance = {};

    bool operator==(const Comparison&) const = default;
};

/// The part of one line around a difference, as raw bytes.
struct Excerpt {
    std::string text;
    std::size_t token_begin = 0;  ///< Offsets into `text`: the token that differs, which may be empty,
    std::size_t token_end = 0;
    std::size_t point = 0;  ///< and the first byte that does.
    bool clipped_left = false;
    bool clipped_right = false;
    bool at_end = false;  ///< The stream ended at `point`.

    std::uint64_t line = 1;   ///< From 1.
    std::uint64_t token = 1;  ///< From 1, within the line.
};

/// The first place where an output departs from its answer.
struct Difference {
    Excerpt expected;
    Excerpt got;
    bool in_spacing = false;  ///< Only whitespace differs here.
};

}  // namespace judge
