#include "input/drawing/style.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace judge::input {
namespace {

constexpr std::size_t kAllLetters = 256;

template <typename Value, std::size_t kCount>
Value any_of(kit::Random& random, const std::array<Value, kCount>& values) {
    return values.at(random.below(kCount));
}

Arrangement any_arrangement(kit::Random& random) {
    constexpr std::size_t kArrangements = 6;
    return one_in(random, 3) ? static_cast<Arrangement>(random.below(kArrangements)) : Arrangement::random;
}

Integer any_reach(kit::Random& random) {
    return any_of(random, std::array{1, 2, 2, 3, 3, 4, 5, 5, 8, 10, 10, 20, 50, 100});
}

Span part_of(Span span, Region region, Integer reach, kit::Random& random) {
    if (region == Region::both_ends) region = one_in(random, 2) ? Region::top : Region::bottom;
    if (region == Region::top) return {span.nearest(span.high - reach), span.high};
    if (region == Region::bottom) return {span.low, span.nearest(span.low + reach)};
    if (region == Region::anywhere) return span;
    if (region == Region::any_magnitude) {
        std::size_t bits = 1;
        while (((span.high - span.low) >> bits) > 0) ++bits;
        reach = Integer{2} << random.below(bits);
    }
    const Integer zero = span.nearest(0);
    return {span.nearest(zero - reach), span.nearest(zero + reach)};
}

}  // namespace

Integer between(kit::Random& random, Span span) {
    const Integer width = span.high - span.low;
    if (width < (Integer{1} << 62U)) return span.low + random.between(0, static_cast<std::int64_t>(width));
    const Integer upper = random.bits() >> 2U;
    return span.low + ((upper << 64U) + random.bits()) % (width + 1);
}

Integer Manner::pick(kit::Random& random, Span span, Integer unit, std::size_t position, std::size_t count) const {
    if (arrangement == Arrangement::random) return between(random, part_of(span, region, reach * unit, random));
    if (arrangement == Arrangement::counting) return span.nearest(span.low + unit * position);
    constexpr std::size_t kFew = 3;
    const std::size_t run = arrangement == Arrangement::runs ? position * (2 + salt % 7) / (count + 1) : 0;
    kit::Random steady(salt + (arrangement == Arrangement::few ? random.below(kFew) : run));
    const Span part = part_of(span, region, reach * unit, steady);
    if (arrangement == Arrangement::equal || arrangement >= Arrangement::few || count < 2) return between(steady, part);
    if (arrangement == Arrangement::alternating) return position % 2 == 0 ? part.high : part.low;
    const Integer width = part.high - part.low;
    const Integer steps = count - 1;
    const Integer step = width / steps * position + width % steps * position / steps;
    return arrangement == Arrangement::rising ? part.low + step : part.high - step;
}

Manner Manner::loosened(std::size_t tries) const {
    constexpr std::size_t kNearTries = 6;
    if (tries == 0) return *this;
    return {Arrangement::random, tries > kNearTries ? Region::anywhere : region,
            (reach + 1) << std::min(tries, kNearTries), salt + tries, tries > 2 ? kAllLetters : letters + tries};
}

Style Style::small(kit::Random& random) {
    using enum Region;
    Style style{.bytes = 4096};
    style.size_cap = any_of(random, std::array{2, 3, 3, 4, 4, 5, 5, 6, 7, 7, 9, 12, 18, 40});
    style.rounds = any_of(random, std::array{Rounds::one, Rounds::several, Rounds::most, Rounds::most, Rounds::most});
    style.graph = one_in(random, 2) ? GraphShape::random : static_cast<GraphShape>(random.below(6));
    style.values.region = any_of(random, std::array{near_zero, near_zero, near_zero, near_zero, near_zero, near_zero,
                                                    near_zero, top, both_ends, any_magnitude, anywhere, anywhere});
    style.values.reach = any_reach(random);
    return style;
}

Style Style::large(std::uint64_t seed) {
    using enum Arrangement;
    // The lengths of these cycles have no common factor, so every combination comes up.
    constexpr std::array<std::pair<Arrangement, Region>, 8> kValues{{{equal, Region::top},
                                                                     {random, Region::anywhere},
                                                                     {rising, Region::anywhere},
                                                                     {falling, Region::anywhere},
                                                                     {alternating, Region::anywhere},
                                                                     {equal, Region::bottom},
                                                                     {few, Region::anywhere},
                                                                     {random, Region::top}}};
    constexpr std::array kGraphs{GraphShape::path,        GraphShape::random, GraphShape::star, GraphShape::dense,
                                 GraphShape::caterpillar, GraphShape::binary, GraphShape::path};
    constexpr std::array kRounds{Rounds::one, Rounds::one, Rounds::most, Rounds::one, Rounds::several};
    constexpr std::size_t kSizesCycle = 11;
    Style style{true, Integer{63} << 20U, kHuge, kRounds.at(seed % kRounds.size())};
    style.graph = kGraphs.at(seed % kGraphs.size());
    if (seed % kSizesCycle % 4 == 3) style.sizes = Sizes::balanced;
    if (seed % kSizesCycle == 9) style.sizes = Sizes::last_largest;
    const auto [arrangement, region] = kValues.at(seed % kValues.size());
    style.values = {arrangement, region, arrangement == equal ? 0 : 100};
    return style;
}

bool Style::is_small() const {
    return size_cap < 8 && values.region == Region::near_zero;
}

Manner Style::manner(kit::Random& random) const {
    constexpr std::size_t kRegions = 6;
    Manner own = values;
    own.salt = random.bits();
    own.letters = any_of(random, std::array<std::size_t, 6>{2, 2, 3, 4, kAllLetters, kAllLetters});
    if (is_large) return own;
    if (is_cornered) {
        using enum Region;
        own.region = any_of(random, std::array{bottom, top, near_zero, both_ends, anywhere, any_magnitude});
        own.reach = one_in(random, 3) ? 1 : 0;
        return own;
    }
    own.arrangement = any_arrangement(random);
    if (one_in(random, 3)) own.reach = any_reach(random);
    if (own.region != Region::near_zero && one_in(random, 3)) own.region = static_cast<Region>(random.below(kRegions));
    return own;
}

std::string describe(const Style& style, const Format& format, bool has_rounds) {
    const auto word_for = [](auto choice, std::initializer_list<const char*> words) {
        return std::string(*(words.begin() + static_cast<int>(choice)));
    };
    std::string text = word_for(style.values.arrangement, {"random", "equal", "sorted", "reversed", "alternating",
                                                           "few different", "long runs of", "consecutive"}) +
                       " values";
    if (style.values.region != Region::anywhere)
        text += style.values.region == Region::top ? " at the top" : " at the bottom";
    if (std::ranges::any_of(format.properties, &Property::is_graph))
        text += ", " + word_for(style.graph, {"a random graph", "a path", "a star", "a caterpillar", "a binary tree",
                                              "a dense graph"});
    const auto opens_range = [&](Id field) { return end_of_range(format, field) < 0; };
    if (style.has_wide_ranges && std::ranges::any_of(std::views::iota(Id{0}, format.fields.size()), opens_range))
        text += ", wide ranges";
    if (style.has_least_lone_values) text += ", single values at the bottom";
    if (style.only_kind && std::ranges::count(format.scopes, Scope::Kind::alternative, &Scope::kind) > 0)
        text += ", one kind of line";
    if (has_rounds) text += ", " + word_for(style.rounds, {"one long round", "several rounds", "many short rounds"});
    return text;
}

int end_of_range(const Format& format, Id field) {
    const Id scope = format.fields[field].scope;
    const auto is_in_row = [&](const Expression& side) {
        return side.is_field() && format.fields[side.field].is_token() && format.fields[side.field].scope == scope;
    };
    for (const Comparison& rule : format.comparisons) {
        if (scope == Format::kWhole || rule.relation > Comparison::Relation::at_most || !is_in_row(rule.left) ||
            !is_in_row(rule.right) || !format.scopes[scope].children.empty())
            continue;
        if (rule.left.field == field || rule.right.field == field) return rule.left.field == field ? -1 : 1;
    }
    return 0;
}

}  // namespace judge::input
