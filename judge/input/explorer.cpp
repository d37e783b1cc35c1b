#include "input/explorer.h"

#include <array>

namespace judge::input {
namespace {

/// Gives a style the shape of that number. Those that break the most solutions come first.
void give_shape(Style& style, std::size_t number) {
    using enum Arrangement;
    struct Shape {
        Arrangement arrangement;
        Region region;
        GraphShape graph;
        Style::Rounds rounds = Style::Rounds::one;
    };
    constexpr std::array kPromising{Shape{random, Region::top, GraphShape::path},
                                    Shape{random, Region::anywhere, GraphShape::random},
                                    Shape{equal, Region::top, GraphShape::star},
                                    Shape{counting, Region::anywhere, GraphShape::path},
                                    Shape{runs, Region::anywhere, GraphShape::caterpillar},
                                    Shape{random, Region::anywhere, GraphShape::random, Style::Rounds::most},
                                    Shape{falling, Region::anywhere, GraphShape::dense},
                                    Shape{equal, Region::bottom, GraphShape::binary}};
    const Style usual = Style::large(number);
    style.sizes = usual.sizes;
    style.rounds = usual.rounds;
    style.graph = usual.graph;
    style.values = usual.values;
    if (number < kPromising.size()) {
        const Shape& shape = kPromising.at(number);
        style.rounds = shape.rounds;
        style.graph = shape.graph;
        style.values = {shape.arrangement, shape.region, shape.arrangement == equal ? 0 : 100};
    } else if (usual.values.arrangement == few && number % 16 < 8) {
        style.values.arrangement = runs;
    }
    style.has_least_lone_values = number % 9 == 0 && number > 0;
    style.has_wide_ranges = number % 3 != 1;
    // Every kind of line gets an input to itself, the last kind first, since that is most often the question.
    if (number % 4 >= 2) style.only_kind = number / 4 * 2 + number % 2;
}

}  // namespace

Explorer::Explorer(Generator generator, Literals literals, Reach reach)
    : generator_(std::move(generator)), literals_(std::move(literals)), reach_(reach) {}

std::optional<std::size_t> Explorer::large_number(std::size_t round) const {
    // One of these takes as long as a hundred small ones, which find most bugs.
    constexpr std::size_t kFirst = 200;
    constexpr std::size_t kEarly = 4;
    constexpr std::size_t kEarlyGap = 50;
    constexpr std::size_t kLaterGap = 200;
    if (reach_ != Reach::all) return reach_ == Reach::large ? std::optional(round) : std::nullopt;
    if (round < kFirst) return std::nullopt;
    const std::size_t since = round - kFirst;
    if (since < kEarly * kEarlyGap) return since % kEarlyGap == 0 ? std::optional(since / kEarlyGap) : std::nullopt;
    const std::size_t later = since - kEarly * kEarlyGap;
    return later % kLaterGap == 0 ? std::optional(kEarly + later / kLaterGap) : std::nullopt;
}

/// Some bugs need more items than a tiny input has, so every eighth round has up to some thousand of them.
bool Explorer::is_medium(std::size_t round) const {
    constexpr std::size_t kFirst = 40;
    return reach_ == Reach::all && round >= kFirst && round % 8 == 3;
}

/// Overflows show at the ends of the ranges, so every sixth round has its values there.
bool Explorer::is_cornered(std::size_t round) {
    constexpr std::size_t kFirst = 8;
    return round >= kFirst && round % 6 == 2;
}

std::string Explorer::make(std::size_t round, std::uint64_t seed) const {
    const std::optional<std::size_t> number = large_number(round);
    return generator_.make(seed, number.has_value(), [&](Style& style, std::size_t attempt) {
        constexpr std::array kMediumSizes{60, 300, 100, 1000, 30, 3000};
        constexpr std::size_t kFullerRounds = 6;
        constexpr Integer kMediumBytes = Integer{64} << 10U;
        if (number) {
            // Where a shape cannot meet the rules, later attempts try others.
            if (attempt < 2) give_shape(style, *number);
            return;
        }
        if (attempt < 4 && round % 2 == 1) style.literals = &literals_;
        style.is_cornered = attempt < 4 && is_cornered(round);
        // Slow programs get only a few rounds, so the first ones are not the very smallest.
        if (round < kFullerRounds) style.size_cap = std::max<Integer>(style.size_cap, 7);
        if (attempt > 1 || !is_medium(round)) return;
        style.size_cap = kMediumSizes.at(round / 8 % kMediumSizes.size());
        style.bytes = kMediumBytes;
        if (round / 8 % 5 != 0) style.rounds = Style::Rounds::one;
    });
}

Explorer::Scale Explorer::scale_of(std::size_t round, std::uint64_t seed) const {
    if (large_number(round)) return Scale::large;
    if (is_medium(round)) return Scale::medium;
    return generator_.is_small(seed) && !is_cornered(round) ? Scale::tiny : Scale::wide;
}

std::string Explorer::shape_of(std::size_t round) const {
    const std::optional<std::size_t> number = large_number(round);
    if (!number) return {};
    Style style;
    give_shape(style, *number);
    return generator_.shape_of(style);
}

}  // namespace judge::input
