#include "input/drawing/numbers.h"

#include <algorithm>

#include "input/drawing/landmarks.h"

namespace judge::input {
namespace {

Integer square_root(Integer value) {
    Integer root = 0;
    for (Integer bit = Integer{1} << 62U; bit > 0; bit /= 2) root += (root + bit) * (root + bit) <= value ? bit : 0;
    return root;
}

}  // namespace

bool has_sizes_inside(const Constraints& constraints, Id scope) {
    const auto varies = [&](Id id) { return constraints[id].is_size && !constraints[id].hull.is_point(); };
    const Scope& own = constraints.format().scopes[scope];
    return std::ranges::any_of(own.fields, varies) ||
           std::ranges::any_of(own.children, [&](Id child) { return has_sizes_inside(constraints, child); });
}

bool are_true_rounds(const Constraints& constraints, Id repeat) {
    const Format& format = constraints.format();
    const Scope& own = format.scopes[repeat];
    return has_sizes_inside(constraints, repeat) &&
           (own.body.size() > 1 ||
            std::ranges::any_of(own.children, [&](Id child) { return format.scopes[child].is_loop(); }));
}

NumberPicker::NumberPicker(Drawing& drawing) : drawing_(drawing) {
    for (Id field = 0; drawing.style.has_wide_ranges && field < drawing.format.fields.size(); ++field)
        range_ends_.push_back(end_of_range(drawing.format, field));
}

Span NumberPicker::span_for(Id field, int digits) {
    constexpr Integer kSmall = 100;
    const Format& format = drawing_.format;
    const Field& own = format.fields[field];
    Span span = span_of(drawing_.estimator.bounded_range(field), digits);
    // A rule may tie it to every value of a list that came before it.
    for (const Id id : format.moments[own.moment].comparisons) {
        const Comparison& rule = format.comparisons[id];
        const bool is_left = rule.left.field == field;
        const Expression& other = is_left ? rule.right : rule.left;
        if (rule.scope == own.scope || (!is_left && rule.right.field != field) || !own.is_token() ||
            rule.relation > Comparison::Relation::at_most || std::ranges::count(fields_in(other), field) > 0)
            continue;
        const ParsedInput& input = drawing_.input;
        const RowRange rows = input.rows_in(rule.scope, own.scope, input.rows[own.scope].count - 1);
        const auto is_later = [&](Id part) { return format.fields[part].moment >= own.moment; };
        if (std::ranges::any_of(fields_in(other), is_later)) continue;
        for (std::size_t row = rows.first; row < rows.last; ++row) {
            const Number end = RowEvaluator(input, rule.scope, row).value(other);
            if (!end.is_defined()) continue;
            span = is_left ? Span{span.low, std::min(span.high, end.floor(digits))}
                           : Span{std::max(span.low, end.ceiling(digits)), span.high};
        }
    }
    if (span.high < kUnbounded && span.low > -kUnbounded) return span;
    if (span.high - span.low > kUnbounded) span = drawing_.estimator.narrowed(field, span, digits);
    const Integer small = kSmall * power_of_ten(digits);
    if (span.high >= kUnbounded) span.high = std::min(span.high, std::max<Integer>(span.low, 0) + small);
    if (span.low <= -kUnbounded) span.low = std::max(span.low, std::min<Integer>(span.high, 0) - small);
    return span;
}

int NumberPicker::digits_for(Id field, std::size_t tries) {
    const Id measure = drawing_.constraints[field].decimals;
    if (measure == kNone) return 0;
    const Span span = span_of(drawing_.estimator.bounded_range(measure));
    kit::Random steady(drawing_.manners[field].salt + tries);
    if (span.is_empty() || drawing_.style.is_large || one_in(steady, 3))
        return static_cast<int>(std::max<Integer>(span.high, 0));
    return static_cast<int>(between(steady, {span.low, span.nearest(span.low + 2)}));
}

Span NumberPicker::narrowed_evenly(Id field, Span span, int digits) {
    Estimator& estimator = drawing_.estimator;
    estimator.spreads_evenly = true;
    const Span even = estimator.narrowed(field, span, digits);
    estimator.spreads_evenly = false;
    return estimator.narrowed(field, even.is_empty() ? span : even, digits);
}

Integer NumberPicker::wished_size(Id field, Span span) {
    constexpr Integer kMostSmallRounds = 30;
    constexpr Integer kLongestKeyword = 24;
    const Style& style = drawing_.style;
    const Constraints& constraints = drawing_.constraints;
    kit::Random& random = drawing_.random;
    if (rounds_ != kNone && drawing_.format.count_of(rounds_).field == field) {
        const Scope& rounds = drawing_.format.scopes[rounds_];
        const Integer most = style.is_large ? span.high : kMostSmallRounds;
        if (are_true_rounds(constraints, rounds_) || (!style.is_large && !rounds.count)) {
            if (style.rounds == Style::Rounds::one) return style.is_large ? 1 : random.between(0, 2);
            return style.rounds == Style::Rounds::most ? most : square_root(most) + 1;
        }
        // Lines of words may be either, and a limit on all their lengths makes one long word worth trying.
        if (style.is_large && style.rounds == Style::Rounds::several && !rounds.sums.empty()) return 1;
    }
    if (!style.is_large) {
        const bool is_keyword = drawing_.format.fields[field].kind == Field::Kind::length &&
                                constraints[drawing_.format.fields[field].of].words->longest() <= kLongestKeyword &&
                                constraints[drawing_.format.fields[field].of].words->longest();
        const Span part{span.low, is_keyword ? span.high : span.nearest(span.low + style.size_cap)};
        if (style.literals != nullptr && one_in(random, 4)) {
            if (const auto size = landmark_in(part, *style.literals, {}, random)) return *size;
        }
        return one_in(random, 5) ? part.high : between(random, part);
    }
    if (style.sizes == Style::Sizes::first_largest && style.graph != GraphShape::dense) return span.high;
    // It leaves room for a later size that its own value limits, or makes a graph dense.
    const std::vector<Id>& fields = drawing_.format.scopes[drawing_.format.fields[field].scope].fields;
    const auto next = std::ranges::find_if(
        fields, [&](Id id) { return id > field && constraints[id].is_size && drawing_.format.fields[id].is_token(); });
    if (next == fields.end()) return span.high;
    const Integer other = drawing_.estimator.range_of(*next).high.floor();
    if (style.graph == GraphShape::dense && std::ranges::any_of(drawing_.format.properties, &Property::is_graph))
        return square_root(2 * other) + 1;
    if (style.sizes == Style::Sizes::first_largest || constraints[field].others.empty()) return span.high;
    const auto leaves = [&](Integer value) {
        drawing_.checker.current(field) = {value};
        drawing_.estimator.set_known(field, true);
        const Integer top = drawing_.estimator.narrowed(*next, span_for(*next, 0), 0).high;
        drawing_.estimator.set_known(field, false);
        return top >= (style.sizes == Style::Sizes::balanced ? std::min(value, other) : other);
    };
    Integer value = span.high;
    while (value > span.low && !leaves(value)) value -= (value - span.low) / 16 + 1;
    return leaves(value) ? value : span.high;
}

Integer NumberPicker::pick_size(Id field, Span span, std::size_t tries) {
    const Style& style = drawing_.style;
    const Id scope = drawing_.format.fields[field].scope;
    Integer wish = span.nearest(wished_size(field, span));
    if (drawing_.format.fields[field].kind != Field::Kind::length)
        wish = span.low + ((wish - span.low) >> style.halvings);
    if (tries > 0) wish = span.nearest(wish + between(drawing_.random, {-Integer{tries}, tries}));
    const bool is_first = style.is_large && rounds_ != kNone && scope == Format::kWhole;
    const auto fits = [&](Integer value) {
        const Integer cap = is_first ? 1 : style.is_large ? value : style.size_cap / 2 + 1;
        return drawing_.estimator.bytes_if(scope, field, value, cap) <= drawing_.shares[scope];
    };
    if (wish == span.low || fits(wish)) return wish;
    Integer low = span.low;
    while (low + 1 < wish) {
        const Integer middle = low + (wish - low) / 2;
        (fits(middle) ? low : wish) = middle;
    }
    return low;
}

std::optional<Integer> NumberPicker::echoed_value(Id field, int digits) {
    const Format& format = drawing_.format;
    const Estimator::Progress& at = drawing_.progress_of(field);
    if (at.position == 0) {
        Id list = field - 1;
        while (list != kNone && !format.fields[list].is_token()) --list;
        echoes_.clear();
        if (list == kNone || format.fields[list].kind == Field::Kind::word ||
            format.scopes[format.fields[list].scope].element != list)
            return std::nullopt;
        const std::size_t rows = drawing_.input.tokens[list].size();
        for (std::size_t row = rows - std::min(rows, at.count); row < rows; ++row)
            echoes_.push_back(drawing_.input.value(list, row));
        drawing_.random.shuffle(echoes_);
    }
    return at.position < echoes_.size() ? std::optional(echoes_[at.position].floor(digits)) : std::nullopt;
}

std::optional<Integer> NumberPicker::searched_value(Id field, Span span, int digits) {
    kit::Random& random = drawing_.random;
    if (!range_ends_.empty() && range_ends_[field] != 0) {
        // The ends differ a little from row to row, so that to remember answers is no help.
        const Integer inwards = between(random, {0, (span.high - span.low) / 64});
        return range_ends_[field] < 0 ? span.low + inwards : span.high - inwards;
    }
    const Literals* const literals = drawing_.style.literals;
    if (literals == nullptr) return std::nullopt;
    const std::uint64_t salt = drawing_.manners[field].salt;
    if (drawing_.format.scopes[drawing_.format.fields[field].scope].element == field && salt % 5 < 2) {
        if (const auto value = echoed_value(field, digits); value && span.has(*value)) return value;
    }
    if (!one_in(random, salt % 3 == 0 ? 6 : 2)) return std::nullopt;
    if (digits == 0) return landmark_in(span, *literals, recent_, random);
    // Rounding goes wrong at whole numbers and at halves.
    const Integer half = power_of_ten(digits) / 2;
    return span.nearest(between(random, span) / half * half + (one_in(random, 2) ? 0 : random.between(-1, 1)));
}

Integer NumberPicker::pick_value(Id field, Span span, int digits, std::size_t tries) {
    constexpr Integer kFewValues = 30;
    kit::Random& random = drawing_.random;
    const Integer unit = power_of_ten(digits);
    const Estimator::Progress& at = drawing_.progress_of(field);
    Manner manner = drawing_.manners[field].loosened(tries);
    if (const std::optional<Integer> value = tries == 0 ? searched_value(field, span, digits) : std::nullopt)
        return *value;
    if (drawing_.style.is_large) {
        // A lone value, such as k in "n k", costs most at its top, or else anywhere.
        const Id scope = drawing_.format.fields[field].scope;
        const bool is_alone = at.count < 2 || (scope == rounds_ && !drawing_.format.scopes[scope].children.empty());
        if (is_alone && tries == 0 && drawing_.style.has_least_lone_values) return span.low;
        if (is_alone && tries == 0 && manner.region == Region::anywhere && manner.salt % 2 == 0) return span.high;
        return manner.pick(random, span, unit, at.position, at.count);
    }
    const bool is_narrow = span.high - span.low <= kFewValues * unit;
    if (is_narrow && manner.salt % 4 != 0) manner.region = Region::anywhere;
    if (manner.arrangement == Arrangement::random && !is_narrow && one_in(random, 5)) {
        if (manner.region != Region::near_zero && one_in(random, 2)) return one_in(random, 2) ? span.low : span.high;
        const Integer earlier = recent_.empty() ? 0 : recent_[random.below(recent_.size())].floor(digits);
        const Integer near = earlier + (one_in(random, 4) ? random.between(-1, 1) : 0);
        if (span.has(near)) return near;
    }
    return manner.pick(random, span, unit, at.position, at.count);
}

Integer NumberPicker::congruent(Id field, Span span, Integer value) {
    const Comparison* const rule = drawing_.constraints[field].congruence;
    if (rule == nullptr) return value;
    const Interval modulus = drawing_.estimator.range(rule->left.operands.back(), rule->scope);
    const Interval rest = drawing_.estimator.range(rule->right, rule->scope);
    const Integer step = modulus.low.floor();
    if (!modulus.is_point() || !rest.is_point() || step < 1) return value;
    const Integer below = value - ((value - rest.low.floor()) % step + step) % step;
    return span.nearest(span.has(below) ? below : below + step);
}

std::optional<Integer> NumberPicker::pick(Id field, Span span, int digits, std::size_t tries) {
    Estimator& estimator = drawing_.estimator;
    const FieldRules& rules = drawing_.constraints[field];
    const bool is_size = rules.is_size && digits == 0;
    if (is_size) span = drawing_.style.is_large ? narrowed_evenly(field, span, 0) : estimator.narrowed(field, span, 0);
    for (const bool is_narrowed : {is_size, true}) {
        drawing_.is_dead_end = span.is_empty() && drawing_.constraints[field].decimals == kNone;
        if (span.is_empty()) break;
        const Integer value =
            congruent(field, span, is_size ? pick_size(field, span, tries) : pick_value(field, span, digits, tries));
        if (rules.others.empty() || estimator.allows(field, {{value, digits}, {value, digits}})) return value;
        if (is_narrowed) break;
        span = drawing_.style.is_large || drawing_.manners[field].salt % 2 == 0
                   ? narrowed_evenly(field, span, digits)
                   : estimator.narrowed(field, span, digits);
    }
    return std::nullopt;
}

void NumberPicker::remember(const Number& value) {
    constexpr std::size_t kRemembered = 8;
    if (drawing_.style.is_large) return;
    if (recent_.size() == kRemembered) recent_.erase(recent_.begin());
    recent_.push_back(value);
}

}  // namespace judge::input
