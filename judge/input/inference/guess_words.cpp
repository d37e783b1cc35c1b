#include <array>
#include <bitset>
#include <set>

#include "base/text.h"
#include "input/inference/layout_text.h"
#include "input/inference/observations.h"
#include "input/inference/word_patterns.h"

namespace judge::input {
namespace {

struct Words {
    /// The first few that differ, and then each that has a character or its end in a place where none before it has.
    std::set<std::string_view> examples;
    std::size_t shortest = kNone;
    std::size_t longest = 0;
    bool are_balanced = true;
};

Words words_of(const Observations& observed, Id field) {
    constexpr std::size_t kEnd = 256;
    observed.checkpoint();
    Words words;
    std::array<std::bitset<kEnd + 1>, kLongestByPlace + 2> by_place{};
    for (const ParsedInput& sample : observed.samples) {
        for (std::size_t row = 0; row < sample.tokens[field].size(); ++row) {
            const std::string_view word = sample.token(field, row);
            bool is_example = words.examples.size() <= kMostKeywords;
            for (std::size_t at = 0; at <= word.size(); ++at) {
                auto& seen = by_place.at(std::min(at, by_place.size() - 1));
                const std::size_t byte = at < word.size() ? static_cast<unsigned char>(word[at]) : kEnd;
                is_example = is_example || !seen[byte];
                seen.set(byte);
            }
            if (is_example) words.examples.insert(word);
            const std::size_t length = characters_in(word);
            words.shortest = std::min(words.shortest, length);
            words.longest = std::max(words.longest, length);
            words.are_balanced = words.are_balanced && is_balanced(word);
        }
    }
    return words;
}

/// Whether `test` holds for the words of two fields in every row.
bool all_word_pairs(const Observations& observed, Id field, Id other,
                    bool (*test)(std::string_view, std::string_view)) {
    return observed.all_groups(observed.scope(field), [&](const ParsedInput& sample, RowRange rows, std::size_t) {
        for (std::size_t row = rows.first; row < rows.last; ++row) {
            if (!test(sample.token(field, row), sample.token(other, row))) return false;
        }
        return true;
    });
}

/// Whether no list has a word twice. Samples then share them as they share Alice and Bob, and they are no keywords.
bool are_names(const Observations& observed, Id field) {
    const Id scope = observed.scope(field);
    return scope != Format::kWhole && observed.format.scopes[scope].fields.front() == field &&
           observed.all_groups(scope, [&](const ParsedInput& sample, RowRange rows, std::size_t) {
               std::vector<Column> columns;
               columns.push_back(observed.column(sample, field, rows));
               return !violation_of(Property::Kind::distinct, columns, 0, 0);
           });
}

/// An earlier list that has all of the field's words in every sample.
Id list_that_has(const Observations& observed, Id field) {
    const Format& format = observed.format;
    const std::hash<std::string_view> hash;
    for (Id list = 0; list < field; ++list) {
        const Id around = format.around(observed.scope(field), observed.scope(list));
        if (observed.seen[list].kind != Field::Kind::word || observed.scope(list) == around) continue;
        observed.checkpoint();
        const auto has_all = [&](const ParsedInput& sample) {
            for (std::size_t outer = 0; outer < sample.rows[around].count; ++outer) {
                const RowRange known = sample.rows_in(observed.scope(list), around, outer);
                const RowRange used = sample.rows_in(observed.scope(field), around, outer);
                std::vector<std::size_t> choices;
                choices.reserve(known.size());
                for (std::size_t row = known.first; row < known.last; ++row)
                    choices.push_back(hash(sample.token(list, row)));
                std::ranges::sort(choices);
                for (std::size_t row = used.first; row < used.last; ++row) {
                    if (!std::ranges::binary_search(choices, hash(sample.token(field, row)))) return false;
                }
            }
            return true;
        };
        if (std::ranges::all_of(observed.samples, has_all)) return list;
    }
    return kNone;
}

/// A character that every grid has exactly once, as a maze has its start.
void guess_counts(const Observations& observed, Id field, Guesses& guesses) {
    constexpr int kMostKinds = 8;
    std::array<std::size_t, 256> fewest{};
    std::array<std::size_t, 256> most{};
    fewest.fill(kNone);
    std::size_t total = 0;
    observed.all_groups(observed.scope(field), [&](const ParsedInput& sample, RowRange rows, std::size_t) {
        std::array<std::size_t, 256> times{};
        for (std::size_t row = rows.first; row < rows.last; ++row) {
            for (const char byte : sample.token(field, row)) ++times.at(static_cast<unsigned char>(byte));
            total += sample.token(field, row).size();
        }
        for (std::size_t byte = 0; byte < 256; ++byte) {
            fewest.at(byte) = std::min(fewest.at(byte), times.at(byte));
            most.at(byte) = std::max(most.at(byte), times.at(byte));
        }
        return true;
    });
    if (std::ranges::count(most, 0) < 256 - kMostKinds) return;
    const bool is_grid = observed.scope(field) != Format::kWhole && !observed.is_header(field);
    for (char byte = '!'; byte <= '~'; ++byte) {
        const std::size_t times = most.at(static_cast<unsigned char>(byte));
        const std::size_t least = fewest.at(static_cast<unsigned char>(byte));
        if (least == 0) continue;
        const std::string count = fmt::format("count({}, {})", observed.name(field), in_quotes({&byte, 1}));
        const bool is_likely = total >= 9 && ((is_grid && times == 1 && !contains(".#01", {&byte, 1})) ||
                                              (times == least && observed.samples.size() > 2));
        if (times == least && (times == 1 || is_likely)) {
            guesses.rules.push_back(
                {fmt::format("{} == {}", count, times), is_likely ? Confidence::certain : Confidence::possible});
        } else if (is_grid && is_letter(byte)) {
            guesses.rules.push_back({count + " >= 1", Confidence::possible});
        }
    }
}

void guess_lengths(const Observations& observed, Id field, const Words& words, Guesses& guesses) {
    constexpr std::size_t kUsualLength = 10;
    const std::size_t count = observed.seen[field].count;
    const bool is_steady = words.shortest == words.longest && count > 1;
    RangeGuess range{"length(" + observed.name(field) + ')', {{words.shortest}, Number{words.longest}}};
    const RangeGuess::Ends any{{1}, Number{std::max(words.longest, kUsualLength)}};
    range.likely = is_steady ? range.possible : RangeGuess::Ends{{std::min<std::size_t>(words.shortest, 2)}, any.high};
    range.strong = is_steady && count > 3 && words.longest <= 2 * kUsualLength ? range.possible : any;
    // A word that stands alone is likely to be the text that the problem is about, and no name.
    if (!is_steady && observed.is_header(field)) range.strong.high = Number{std::max(words.longest, 4 * kUsualLength)};
    range.is_size = true;
    guesses.ranges.push_back(range);
    for (Id other = 0; other < field && !is_steady; ++other) {
        if (observed.seen[other].kind != Field::Kind::word || observed.scope(other) != observed.scope(field)) continue;
        if (all_word_pairs(observed, field, other,
                           [](std::string_view one, std::string_view two) { return one.size() == two.size(); }))
            return guesses.rules.push_back(
                {range.name + " == length(" + observed.name(other) + ')', Confidence::certain});
    }
}

void guess_difference(const Observations& observed, Id field, Guesses& guesses) {
    if (field == 0 || observed.seen[field - 1].kind != Field::Kind::word ||
        observed.scope(field - 1) != observed.scope(field))
        return;
    if (all_word_pairs(observed, field, field - 1,
                       [](std::string_view one, std::string_view two) { return one != two; }))
        guesses.rules.push_back({observed.name(field - 1) + " != " + observed.name(field), Confidence::likely});
}

}  // namespace

void guess_words(Observations& observed, Guesses& guesses) {
    for (Id id = 0; id < observed.seen.size(); ++id) {
        Seen& seen = observed.seen[id];
        if (seen.kind != Field::Kind::word) continue;
        const std::string& name = observed.name(id);
        const Words words = words_of(observed, id);
        const bool is_counted = seen.has_counted_length;
        const Id list = is_counted || words.longest < 2 ? kNone : list_that_has(observed, id);
        if (list != kNone) {
            seen.labels = list;
            guesses.rules.push_back({fmt::format("length({}) >= 1", name), Confidence::certain});
            guesses.rules.push_back({fmt::format("among({}, {})", name, observed.name(list)), Confidence::certain});
            continue;
        }
        const WordPattern pattern =
            pattern_of(words.examples, are_names(observed, id) ? words.examples.size() : seen.count, is_counted);
        seen.is_name = pattern.is_name;
        if (!pattern.text.empty()) guesses.rules.push_back({name + " matches " + pattern.text, Confidence::certain});
        if (!is_counted && !pattern.fixes_lengths) guess_lengths(observed, id, words, guesses);
        const auto has_brackets = [](std::string_view word) {
            return word.find_first_of("([{") != std::string_view::npos;
        };
        if (words.are_balanced && std::ranges::any_of(words.examples, has_brackets))
            guesses.rules.push_back({"balanced(" + name + ')', Confidence::certain});
        // count() would add up the words of all rounds.
        const bool is_of_round = observed.scope(id) != Format::kWhole && observed.is_header(id);
        if (!pattern.fixes_lengths && !pattern.is_name && !is_of_round) guess_counts(observed, id, guesses);
        if (!pattern.fixes_lengths) guess_difference(observed, id, guesses);
    }
}

}  // namespace judge::input
