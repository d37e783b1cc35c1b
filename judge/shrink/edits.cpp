#include "shrink/edits.h"

#include <algorithm>
#include <map>

#include "input/core/evaluator.h"

namespace judge {
namespace {

using input::Integer;

/// The count, if the dimension's number were `size`.
Integer count_if(const input::Expression& count, const input::RowEvaluator& row, input::Id field, std::size_t size) {
    if (count.operands.empty()) return count.field == field ? Integer{size} : row.value(count).floor();
    return applied(count, {count_if(count.operands.front(), row, field, size)},
                   {count_if(count.operands.back(), row, field, size)})
        .units;
}

std::string_view text_of_things(const input::ParsedInput& parsed, const Dimension& dimension, const Sequence& sequence,
                                std::size_t first, std::size_t last) {
    if (sequence.count == nullptr) return text_of_items(parsed, sequence, first, last);
    const input::RowEvaluator row(parsed, sequence.count_scope, sequence.row);
    const auto items_of = [&](std::size_t things) {
        return static_cast<std::size_t>(
            std::clamp<Integer>(count_if(*sequence.count, row, dimension.field, things), 0, sequence.size()));
    };
    // With one item fewer than the number says, as a tree's parents are, the first thing has none.
    const std::size_t begin = items_of(first);
    return text_of_items(parsed, sequence, begin, begin + sequence.size() - items_of(dimension.size - (last - first)));
}

/// Returns how many labels remain in use.
std::size_t renumber(const Dimension& dimension, std::vector<Edit>& edits) {
    std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.place.begin(); });
    std::vector<Label> kept = dimension.labels;
    std::erase_if(kept, [&](const Label& label) {
        const auto after = std::ranges::upper_bound(edits, label.token.begin(), {},
                                                    [](const Edit& edit) { return edit.place.begin(); });
        return after != edits.begin() && label.token.begin() < (after - 1)->place.end();
    });
    const auto index_of = [](const Label& label) { return *input::integer_in(label.token) - label.first; };
    std::map<std::int64_t, std::int64_t> ranks;
    for (const Label& label : kept) ranks[index_of(label)] = 0;
    std::int64_t next = 0;
    for (auto& [label, rank] : ranks) rank = next++;
    for (const Label& label : kept)
        edits.push_back({label.token, std::to_string(label.first + ranks[index_of(label)])});
    return ranks.size();
}

}  // namespace

std::string_view text_of_items(const input::ParsedInput& parsed, const Sequence& sequence, std::size_t first,
                               std::size_t last) {
    last = std::min(last, sequence.size());
    if (first >= last) return {};
    if (sequence.scope == input::kNone) return sequence.characters.substr(first, last - first);
    return parsed.text_of_rows(sequence.scope, sequence.group,
                               {sequence.rows.first + first, sequence.rows.first + last});
}

std::vector<Edit> removal(const input::ParsedInput& parsed, const Dimension& dimension, std::size_t first,
                          std::size_t last, Relabel relabel) {
    std::vector<Edit> edits;
    for (const Sequence& sequence : dimension.sequences) {
        if (const std::string_view text = text_of_things(parsed, dimension, sequence, first, last); !text.empty())
            edits.push_back({text});
    }
    std::size_t size = dimension.size - (last - first);
    if (relabel == Relabel::renumber) {
        const std::size_t in_use = renumber(dimension, edits);
        if (dimension.sequences.empty()) size = in_use;
    }
    for (const Label& label : relabel == Relabel::close_gap ? dimension.labels : std::vector<Label>()) {
        const auto index = static_cast<std::size_t>(*input::integer_in(label.token) - label.first);
        const std::size_t moved =
            index >= last ? index - (last - first) : std::min(index, std::max<std::size_t>(first, 1) - 1);
        edits.push_back({label.token, std::to_string(static_cast<std::int64_t>(moved) + label.first)});
    }
    if (!dimension.number.empty()) edits.push_back({dimension.number, std::to_string(size)});
    return edits;
}

std::vector<Edit> mended_equations(const input::ParsedInput& parsed) {
    const input::Format& format = *parsed.format;
    const auto is_number = [&](const input::Expression& side) {
        return side.is_field() && format.fields[side.field].kind == input::Field::Kind::integer;
    };
    std::vector<Edit> edits;
    for (const input::Comparison& rule : format.comparisons) {
        if (rule.relation != input::Comparison::Relation::equal || (!is_number(rule.left) && !is_number(rule.right)))
            continue;
        const input::Expression& number = is_number(rule.right) ? rule.right : rule.left;
        const input::Expression& value = &number == &rule.right ? rule.left : rule.right;
        for (std::size_t index = 0; index < parsed.rows[rule.scope].count; ++index) {
            const input::RowEvaluator row(parsed, rule.scope, index);
            if (!row.holds(rule)) edits.push_back({row.token(number), text_of(row.value(value))});
        }
    }
    return edits;
}

}  // namespace judge
