// The choices that make inputs differ from seed to seed. Plans commit hashes of what is drawn, so no change in this
// folder may alter an input of drawing 1. A new choice is one that Style::small() and Style::large() never make.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "input/core/format.h"
#include "input/drawing/interval.h"
#include "kit/kit.h"

namespace judge::input {

/// Uniform in a span of any width.
Integer between(kit::Random& random, Span span);
inline bool one_in(kit::Random& random, std::size_t chances) {
    return random.below(chances) == 0;
}

enum class Arrangement { random, equal, rising, falling, alternating, few, runs, counting };
enum class GraphShape { random, path, star, caterpillar, binary, dense };

/// Where in their range values lie.
enum class Region { near_zero, top, bottom, both_ends, any_magnitude, anywhere };

/// How the values of one name are drawn, within one list or repeat.
struct Manner {
    Arrangement arrangement = Arrangement::random;
    Region region = Region::anywhere;
    Integer reach = 0;        ///< How far a region extends from zero or from an end.
    std::uint64_t salt = 0;   ///< For what stays the same throughout.
    std::size_t letters = 0;  ///< How many different characters words have.

    /// For the value at `position` of `count`. `unit` is what 1 is in the span.
    Integer pick(kit::Random& random, Span span, Integer unit, std::size_t position, std::size_t count) const;
    /// For another try, after a value that did not fit.
    Manner loosened(std::size_t tries) const;
};

/// The numbers and strings in the sources of the programs that are to read an input.
struct Literals {
    std::vector<Integer> numbers;  ///< None is negative.
    std::vector<std::string> words;
};

/// What one seed's input is like.
struct Style {
    enum class Rounds { one, several, most };
    /// Of a large input: how sizes that limit each other share.
    enum class Sizes { first_largest, balanced, last_largest };

    bool is_large = false;
    Integer bytes = 0;     ///< Sizes are lowered to stay below this.
    Integer size_cap = 0;  ///< How far a size goes above its least.
    Rounds rounds = Rounds::one;
    Sizes sizes = Sizes::first_largest;
    GraphShape graph = GraphShape::random;
    Manner values = {};
    std::size_t halvings = 0;  ///< Of counts, after the largest were too many to meet the rules.

    // Only a search makes these choices.
    bool is_cornered = false;  ///< Each name keeps to an end of its range or to zero, or is free, whatever others do.
    bool has_least_lone_values = false;         ///< A value that is in no list, such as a step, is at its bottom.
    bool has_wide_ranges = false;               ///< In rows with l <= r, the two lie far apart.
    std::optional<std::size_t> only_kind = {};  ///< Every `one of` takes this line, counted from the last and round.
    const Literals* literals = nullptr;         ///< Some values are these, or other landmarks.

    static Style small(kit::Random& random);
    /// Consecutive seeds go through the shapes in turn.
    static Style large(std::uint64_t seed);

    /// Whether sizes and values are all small, so that any brute force is quick on it.
    bool is_small() const;
    /// Mostly that of `values`.
    Manner manner(kit::Random& random) const;
};

/// As in "equal values at the top, a path, one round", with the parts that the format has.
std::string describe(const Style& style, const Format& format, bool has_rounds);

/// Whether the field is the lower end (-1) or the upper end (1) of a range in each row, as l and r are, or neither (0).
int end_of_range(const Format& format, Id field);

}  // namespace judge::input
