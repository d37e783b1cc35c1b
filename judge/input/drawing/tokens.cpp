#include "input/drawing/tokens.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

namespace judge::input {
namespace {

constexpr std::size_t kTriesForToken = 12;

/// Returns `value` if the span has no prime near it, for the checker to refuse.
Integer prime_near(Integer value, Span span) {
    constexpr Integer kWidestGap = 1550;  // That is, below 2^64.
    span.low = std::max<Integer>(span.low, 2);
    const Integer start = std::max(value, span.low);
    for (Integer distance = 0; distance <= kWidestGap; ++distance) {
        for (const Integer near : {start + distance, start - distance}) {
            if (span.has(near) && is_prime(near)) return near;
        }
    }
    return value;
}

/// Each character that came before gives way to an unused one. The word ends where there is none left.
std::string without_repeats(const std::string& word, std::string unused, kit::Random& random) {
    std::string result;
    for (std::size_t at = 0; at < word.size() && !unused.empty(); ++at) {
        std::size_t place = unused.find(word[at]);
        if (place == std::string::npos) place = random.below(unused.size());
        result += unused[place];
        unused.erase(place, 1);
    }
    return result;
}

}  // namespace

bool TokenWriter::choose_times(Id field) {
    for (std::size_t tries = 0; tries < kTriesForToken; ++tries) {
        const std::optional<Integer> times = numbers_.pick(field, numbers_.span_for(field, 0), 0, tries);
        if (!times) continue;
        drawing_.checker.current(field) = {*times};
        drawing_.estimator.set_known(field, true);
        return true;
    }
    return false;
}

void TokenWriter::choose_manners(Id scope) {
    const Format& format = drawing_.format;
    for (const Id id : format.scopes[scope].fields) drawing_.manners[id] = drawing_.style.manner(drawing_.random);
    for (const Id child : format.scopes[scope].children) {
        if (!format.scopes[child].is_loop()) choose_manners(child);
    }
}

bool TokenWriter::prepare(Id loop, std::size_t count) {
    used_.open(loop);
    if (!presets_.prepare(loop, count)) return false;
    for (const Id id : drawing_.format.scopes[loop].properties) {
        const Property& property = drawing_.format.properties[id];
        if (property.is_graph() && !presets_.numbers_of(property.columns.front().field).empty()) used_.trust(id);
    }
    for (const Id id : drawing_.format.scopes[loop].fields) {
        if (count > 0 && drawing_.constraints[id].is_steady) steady_spans_[id] = numbers_.span_for(id, 0);
    }
    words_.plan_counts(loop);
    return true;
}

bool TokenWriter::offer(Id field, std::string_view token, const Number& value) {
    Estimator& estimator = drawing_.estimator;
    std::string& text = drawing_.input.text;
    const std::vector<Id>& measures = drawing_.format.fields[field].measures;
    const std::size_t offset = text.size();
    text += token;
    bool fits = drawing_.checker.add(field, offset, token, value);
    if (!fits) estimator.blame(&drawing_.checker.broken_rule());
    fits = fits && !(used_.concerns(field) && used_.is_repeat(field));
    estimator.set_known(field, true);
    for (const Id id : measures) estimator.set_known(id, true);
    for (const Id id : measures) {
        const Interval size{drawing_.checker.current(id), drawing_.checker.current(id)};
        fits = fits && !size.within(estimator.bounded_range(id)).is_empty() && estimator.allows(id, size);
    }
    if (fits) return true;
    estimator.set_known(field, false);
    for (const Id id : measures) estimator.set_known(id, false);
    drawing_.checker.drop_token(field);
    text.resize(offset);
    return false;
}

std::optional<Integer> TokenWriter::with_counts_met(Id field, Span span, Integer value) {
    std::vector<Integer> avoided;
    for (const Id id : drawing_.format.fields[field].measures) {
        const Field& measure = drawing_.format.fields[id];
        if (measure.kind != Field::Kind::occurrences) continue;
        if (words_.pick_occurrences(id) == 1 && span.has(measure.term.value.units)) return measure.term.value.units;
        avoided.push_back(measure.term.value.units);
    }
    for (std::size_t step = 0; step < avoided.size() && std::ranges::count(avoided, value) > 0; ++step)
        value = value < span.high ? value + 1 : span.low;
    return value;
}

bool TokenWriter::write_number(Id field, std::size_t tries) {
    if (tries == 0 && drawing_.constraints[field].is_steady && write_steady(field)) return true;
    const std::vector<Number>& presets = presets_.numbers_of(field);
    const Number* const preset =
        presets.empty() || tries > 0 ? nullptr : &presets[drawing_.progress_of(field).position];
    const int digits = preset != nullptr ? preset->digits : numbers_.digits_for(field, tries);
    Span span = numbers_.span_for(field, digits);
    if (const std::optional<Number> least = used_.least_in_order(field))
        span.low = std::max(span.low, least->ceiling(digits));
    const Field& own = drawing_.format.fields[field];
    if (own.starts && drawing_.progress_of(field).position == 0)
        span = {std::max(span.low, own.first_value), std::min(span.high, own.first_value)};
    if (span.is_empty()) return false;
    std::optional<Integer> units =
        preset != nullptr ? span.nearest(preset->units) : numbers_.pick(field, span, digits, tries);
    if (units && own.prime) units = prime_near(*units, span);
    if (units && !own.measures.empty()) units = with_counts_met(field, span, *units);
    if (!units) return false;
    if (used_.concerns(field)) units = used_.unused(field, *units, span);
    if (!units) return false;
    const Number value{*units, digits};
    const bool is_picked = preset == nullptr && !used_.concerns(field) && !own.prime;
    if (!is_picked && !drawing_.estimator.allows(field, {value, value})) return false;
    numbers_.remember(value);
    using Limits = std::numeric_limits<std::int64_t>;
    if (digits > 0 || *units > Limits::max() || *units < Limits::min()) {
        const bool may_be_long =
            own.kind == Field::Kind::decimal || (*units > 0 ? own.has_upper_bound : own.has_lower_bound);
        const std::string token = text_of(value);
        return may_be_long && plain_number(token) && offer(field, token, value);
    }
    const fmt::format_int token(static_cast<std::int64_t>(*units));
    return offer(field, {token.data(), token.size()}, value);
}

/// Writes what write_number() would at its first try, without working out the span and checking the rules for each row.
bool TokenWriter::write_steady(Id field) {
    const Span span = steady_spans_[field];
    if (span.is_empty() || used_.concerns(field) || used_.least_in_order(field)) return false;
    const std::vector<Number>& presets = presets_.numbers_of(field);
    append_unchecked(field, presets.empty() ? numbers_.pick_value(field, span, 0, 0)
                                            : span.nearest(presets[drawing_.progress_of(field).position].units));
    return true;
}

void TokenWriter::write_free(Id field) {
    const Interval& hull = drawing_.constraints[field].hull;
    append_unchecked(field, numbers_.pick_value(field, {hull.low.units, hull.high.units}, 0, drawing_.tries));
}

void TokenWriter::append_unchecked(Id field, Integer value) {
    numbers_.remember({value});
    drawing_.checker.add_unchecked(field, drawing_.input.text.size(), value);
    drawing_.estimator.set_known(field, true);
    const fmt::format_int token(static_cast<std::int64_t>(value));
    drawing_.input.text.append(token.data(), token.size());
}

bool TokenWriter::write_earlier(Id field, std::size_t tries) {
    const Field& own = drawing_.format.fields[field];
    const RowRange rows = drawing_.checker.choices_for(field);
    drawing_.estimator.blame(&own.among_source);
    if (rows.size() == 0) return false;
    const Estimator::Progress& at = drawing_.progress_of(field);
    Manner manner = drawing_.manners[field].loosened(tries);
    manner.region = Region::anywhere;
    const auto row =
        static_cast<std::size_t>(manner.pick(drawing_.random, {rows.first, rows.last - 1}, 1, at.position, at.count));
    const std::string token(drawing_.input.token(own.among, row));
    return offer(field, token, own.kind == Field::Kind::word ? Number() : drawing_.input.value(own.among, row));
}

bool TokenWriter::write_word(Id field, std::size_t tries) {
    const std::vector<std::string>& presets = presets_.words_of(field);
    std::optional<std::string> word =
        presets.empty() || tries > 0 ? words_.pick(field, tries) : presets[drawing_.progress_of(field).position];
    if (word && drawing_.format.fields[field].unrepeated)
        word = without_repeats(*word, drawing_.constraints[field].words->alphabet(), drawing_.random);
    if (!word || !offer(field, *word, {})) return false;
    words_.remember(*word);
    return true;
}

bool TokenWriter::write(Id field) {
    if (drawing_.constraints[field].is_free) {
        write_free(field);
        return true;
    }
    const Field& own = drawing_.format.fields[field];
    const auto way = own.among != kNone              ? &TokenWriter::write_earlier
                     : own.kind == Field::Kind::word ? &TokenWriter::write_word
                                                     : &TokenWriter::write_number;
    drawing_.is_dead_end = false;
    for (std::size_t tries = drawing_.tries; tries < drawing_.tries + kTriesForToken && !drawing_.is_dead_end;
         ++tries) {
        drawing_.estimator.spend(10);
        if ((this->*way)(field, tries)) return true;
    }
    return false;
}

}  // namespace judge::input
