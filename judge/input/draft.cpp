#include "input/draft.h"

#include <algorithm>
#include <utility>

#include "input/inference/layout_text.h"
#include "input/inference/observations.h"
#include "input/inference/shape_search.h"

namespace judge::input {
namespace {

std::string with_rules(const std::string& layout, const Strings& rules) {
    return rules.empty() ? layout : layout + "where\n    " + joined(rules, "\n    ") + '\n';
}

/// Neighbours with the same ends share a line.
std::vector<std::pair<std::string, bool>> range_rules(const std::vector<RangeGuess>& ranges, Confidence confidence) {
    const auto ends_of = [&](const RangeGuess& range) {
        const auto& [low, high] = confidence == Confidence::possible ? range.possible
                                  : confidence == Confidence::likely ? range.likely
                                                                     : range.strong;
        return std::tuple(text_of(low), range.limit, high ? text_of(*high) : "", range.is_checked);
    };
    std::vector<std::pair<std::string, bool>> rules;
    for (auto range = ranges.begin(); range != ranges.end();) {
        const auto ends = ends_of(*range);
        const auto& [low, limit, high, is_checked] = ends;
        Strings names;
        for (; range != ranges.end() && ends_of(*range) == ends; ++range) names.push_back(range->name);
        const std::string top = high.empty() ? limit : "<= " + high;
        rules.emplace_back(low == high ? fmt::format("{} == {}", joined(names, ", "), low)
                                       : fmt::format("{} <= {} {}", low, joined(names, ", "), top),
                           is_checked);
        if (!high.empty() && !limit.empty()) rules.emplace_back(joined(names, ", ") + ' ' + limit, false);
    }
    return rules;
}

FormatFile with_any_tokens(const LayoutText& layout) {
    Strings rules = layout.lengths;
    for (const std::string& name : layout.values) rules.push_back("length(" + name + ") >= 1");
    return {"", with_rules(layout.text, rules)};
}

/// One that takes any tokens. Nothing if the language cannot say that shape.
std::optional<FormatFile> layout_of(const Shape& shape, const Samples& lines) try {
    const std::optional<ShapeMatch> matched = match_shape(shape, lines);
    return matched ? std::optional(with_any_tokens(layout_text(*matched, lines))) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

/// Fills in all but the layout. False if a sample does not fit that.
bool guess_rules(Draft& draft, const LayoutText& layout, const std::vector<std::string_view>& samples,
                 const Checkpoint& checkpoint) {
    const FormatFile& any_tokens = draft.any_tokens.emplace(with_any_tokens(layout));
    Observations observed{any_tokens.format(), {}, checkpoint};
    for (const std::string_view sample : samples) {
        checkpoint();
        std::optional<ParsedInput> parsed = any_tokens.parse(std::string(sample), {Spacing::any, false});
        if (!parsed) return false;
        observed.samples.push_back(std::move(*parsed));
    }
    observe(observed, layout.counts, [&](Id field) { return layout.counted_words.contains(observed.name(field)); });
    guess_words(observed, draft.guesses);
    // Numbers come before lengths, as in a statement.
    std::vector<RangeGuess> lengths = std::exchange(draft.guesses.ranges, {});
    guess_labels(observed);
    guess_relations(observed, draft.guesses);
    guess_ranges(observed, draft.guesses);
    std::ranges::move(lengths, std::back_inserter(draft.guesses.ranges));
    guess_properties(observed, draft.guesses);
    draft.seen = std::move(observed.seen);
    return true;
}

/// Nothing if the language cannot say that shape.
std::optional<Draft> draft_of(const Shape& shape, const Samples& lines,
                              const std::vector<std::string_view>& samples) try {
    const std::optional<ShapeMatch> matched = match_shape(shape, lines);
    if (!matched) return std::nullopt;
    const LayoutText layout = layout_text(*matched, lines);
    Draft draft{"", layout.lengths, {}, layout.is_understood};
    if (!guess_rules(draft, layout, samples, lines.checkpoint)) return std::nullopt;
    draft.layout = layout_text(*matched, lines, draft.guesses.indexed).text;
    const FormatFile close = draft.format(Confidence::possible);
    const auto misfits = [&](std::string_view sample) {
        lines.checkpoint();
        return close.misfit_of(std::string(sample), {Spacing::any}).has_value();
    };
    return std::ranges::any_of(samples, misfits) ? std::nullopt : std::optional(draft);
} catch (const Error&) {
    return std::nullopt;
}

/// Whether each token starts its line or follows one space. What comes after the last does not count.
bool is_tidy(std::string_view sample) {
    for (std::size_t start = 0, end = 0; start < sample.size(); start = end + 1) {
        end = std::min(sample.find('\n', start), sample.size());
        const std::string_view tokens = trim(sample.substr(start, end - start));
        if (!tokens.empty() && (is_space(sample[start]) || contains(tokens, "  ") || contains(tokens, "\t")))
            return false;
    }
    return true;
}

Draft anything() {
    return {"repeat as t:\n    s[as k]\n", {"0 <= t, k", "length(s) >= 1"}, {}, false};
}

}  // namespace

std::string Draft::text(Confidence confidence) const {
    constexpr std::size_t kRemarkColumn = 28;
    Strings rules = facts;
    const auto add = [&](const std::string& rule, bool is_checked) {
        rules.push_back(
            fmt::format("{:{}}  {}{}", rule, kRemarkColumn, kGuessMark, is_checked ? ", tried on the validator" : ""));
    };
    for (const auto& [rule, is_checked] : range_rules(guesses.ranges, confidence)) add(rule, is_checked);
    for (const Guess& guess : guesses.rules) {
        if (guess.confidence >= confidence) add(guess.rule, false);
    }
    return with_rules(layout, rules);
}

std::vector<std::size_t> Draft::rules_broken_by(const std::string& input) const {
    std::vector<std::size_t> places;
    Draft stricter = *this;
    for (std::size_t place = 0; place < guesses.rules.size(); ++place) {
        if (guesses.rules[place].confidence >= Confidence::strong) continue;
        stricter.guesses.rules[place].confidence = Confidence::strong;
        if (stricter.format().misfit_of(input, {Spacing::any})) places.push_back(place);
        stricter.guesses.rules[place] = guesses.rules[place];
    }
    return places;
}

Draft draft_format(const std::vector<std::string_view>& samples, Reading reading, const LayoutEvidence& evidence,
                   const Checkpoint& checkpoint) {
    std::vector<std::string_view> fitting = samples;
    fitting.insert(fitting.end(), evidence.fitting.begin(), evidence.fitting.end());
    const Samples lines(fitting, checkpoint);
    const auto is_ruled_out = [&](const Shape& shape) {
        if (evidence.misfitting.empty()) return false;
        const std::optional<FormatFile> layout = layout_of(shape, lines);
        return !layout || std::ranges::any_of(evidence.misfitting, [&](const std::string& text) {
            return !layout->misfit_of(text, {Spacing::any});
        });
    };
    std::optional<Draft> draft = draft_of(infer_shape(lines, reading, is_ruled_out), lines, samples);
    if (!draft) return formless_draft(samples, checkpoint);
    draft->is_understood = draft->is_understood && std::ranges::all_of(samples, is_tidy);
    return std::move(*draft);
}

std::optional<FormatFile> draft_layout(std::string_view input) {
    const Samples lines({input}, throw_if_interrupted);
    return layout_of(infer_shape(lines, Reading::careful), lines);
}

Draft formless_draft(const std::vector<std::string_view>& samples, const Checkpoint& checkpoint) {
    Draft draft = draft_of(formless_shape(), Samples(samples, checkpoint), samples).value_or(anything());
    draft.is_understood = false;
    return draft;
}

}  // namespace judge::input
