#include "input/shrink/edits.h"

#include <algorithm>

#include "input/core/evaluator.h"
#include "input/shrink/ranks.h"

namespace judge {
namespace {

using input::Integer;

/// Returns what the count would be if the dimension's number were `size`.
Integer count_if(const input::Expression& count, const input::RowEvaluator& row, input::Id field, std::size_t size) {
    if (count.operands.empty()) return count.field == field ? Integer{size} : row.value(count).floor();
    return applied(count, input::Number{count_if(count.operands.front(), row, field, size)},
                   input::Number{count_if(count.operands.back(), row, field, size)})
        .units;
}

/// Returns how many labels remain in use.
std::size_t renumber(const input::ParsedInput& parsed, const Dimension& dimension, EditedText& text) {
    input::PackedList<std::int64_t> kept;
    for_each_label(parsed, dimension, [&](std::string_view token, std::int64_t index, std::int64_t) {
        if (!text.is_removed(token)) kept.push_back(index);
    });
    const Ranks ranks(kept);
    for_each_label(parsed, dimension, [&](std::string_view token, std::int64_t index, std::int64_t first) {
        if (!text.is_removed(token)) text.replace(token, std::to_string(first + ranks.of(index)));
    });
    return static_cast<std::size_t>(ranks.distinct());
}

void close_gap(const input::ParsedInput& parsed, const Dimension& dimension, input::RowRange gap, EditedText& text) {
    for_each_label(parsed, dimension, [&](std::string_view token, std::int64_t index, std::int64_t first) {
        const auto old = static_cast<std::size_t>(index);
        const std::size_t moved =
            old >= gap.last ? old - gap.size() : std::min(old, std::max<std::size_t>(gap.first, 1) - 1);
        if (moved != old && !text.is_removed(token))
            text.replace(token, std::to_string(static_cast<std::int64_t>(moved) + first));
    });
}

}  // namespace

Sequence::Sequence(const input::ParsedInput& parsed, const Sequences& among, std::size_t row)
    : parsed_(parsed), loop_(among.loop), row_(row) {
    if (loop_ == input::kNone) {
        characters_ = parsed.token(among.word, row);
    } else {
        items_ = parsed.rows_in(loop_, parsed.format->scopes[loop_].parent, row);
    }
}

std::string_view Sequence::text(std::size_t first, std::size_t last) const {
    last = std::min(last, size());
    if (first >= last) return {};
    if (loop_ == input::kNone) return characters_.substr(first, last - first);
    return parsed_.text_of_rows(loop_, row_, {items_.first + first, items_.first + last});
}

void remove_things(const input::ParsedInput& parsed, const Dimension& dimension, const Sequences& sequences,
                   input::RowRange things, EditedText& text) {
    const input::Format& format = *parsed.format;
    const input::Id scope =
        sequences.loop == input::kNone ? format.fields[sequences.word].scope : format.scopes[sequences.loop].parent;
    for (std::size_t row = sequences.rows.first; row < sequences.rows.last; ++row) {
        const Sequence sequence(parsed, sequences, row);
        if (sequences.count == nullptr) {
            text.remove(sequence.text(things.first, things.last));
            continue;
        }
        const auto items_of = [&](std::size_t size) {
            const Integer count = count_if(*sequences.count, {parsed, scope, row}, dimension.field, size);
            return static_cast<std::size_t>(std::clamp<Integer>(count, 0, sequence.size()));
        };
        // With one item fewer than the number says, as a tree's parents are, the first thing has none.
        const std::size_t begin = items_of(things.first);
        text.remove(sequence.text(begin, begin + sequence.size() - items_of(dimension.size - things.size())));
    }
}

EditedText removal(const input::ParsedInput& parsed, const Dimension& dimension, std::size_t first, std::size_t last,
                   Relabel relabel) {
    EditedText text(parsed.text);
    for (const Sequences& sequences : dimension.sequences)
        remove_things(parsed, dimension, sequences, {first, last}, text);
    std::size_t size = dimension.size - (last - first);
    if (relabel == Relabel::renumber) {
        const std::size_t in_use = renumber(parsed, dimension, text);
        if (dimension.sequences.empty()) size = in_use;
    }
    if (relabel == Relabel::close_gap) close_gap(parsed, dimension, {first, last}, text);
    if (!dimension.number.empty()) text.replace(dimension.number, std::to_string(size));
    return text;
}

EditedText mended_equations(const input::ParsedInput& parsed) {
    const input::Format& format = *parsed.format;
    const auto is_number = [&](const input::Expression& side) {
        return side.is_field() && format.fields[side.field].kind == input::Field::Kind::integer;
    };
    EditedText text(parsed.text);
    for (const input::Comparison& rule : format.comparisons) {
        if (rule.relation != input::Comparison::Relation::equal || (!is_number(rule.left) && !is_number(rule.right)))
            continue;
        const input::Expression& number = is_number(rule.right) ? rule.right : rule.left;
        const input::Expression& value = &number == &rule.right ? rule.left : rule.right;
        for (std::size_t index = 0; index < parsed.rows[rule.scope].count; ++index) {
            const input::RowEvaluator row(parsed, rule.scope, index);
            if (!row.holds(rule)) text.replace(row.token(number), text_of(row.value(value)));
        }
    }
    return text;
}

}  // namespace judge
