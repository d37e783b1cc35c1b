#include "shrink/editable_parts.h"

#include <algorithm>
#include <map>
#include <utility>

#include "shrink/regularities.h"

namespace judge {
namespace {

std::string_view span_of(const Sequence& sequence, std::size_t first, std::size_t last) {
    // With one item fewer than the number says, as a tree's parents are, the first thing has none.
    const auto shifted = [&](std::size_t index) {
        return static_cast<std::int64_t>(index) * sequence.count.factor + sequence.count.offset;
    };
    const auto begin = static_cast<std::size_t>(std::max<std::int64_t>(shifted(first), 0));
    const std::size_t size = (last - first) * static_cast<std::size_t>(sequence.count.factor);
    if (sequence.items.empty()) return sequence.characters.substr(std::min(begin, sequence.characters.size()), size);
    const std::size_t end = std::min(begin + size, sequence.items.size());
    return begin < end ? std::string_view(sequence.items[begin].begin(), sequence.items[end - 1].end()) : "";
}

/// Returns how many labels remain in use.
std::size_t contract(const Dimension& dimension, std::vector<Edit>& edits) {
    std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.place.begin(); });
    LabelClasses classes;
    std::vector<Label> kept;
    const Label* previous = nullptr;
    auto removed = edits.begin();
    for (const Label& label : dimension.labels) {
        while (removed != edits.end() && removed->place.end() <= label.token.begin()) ++removed;
        if (removed == edits.end() || label.token.begin() < removed->place.begin()) {
            kept.push_back(label);
            continue;
        }
        const bool is_edge = previous != nullptr && dimension.sequences.front().count.offset == -1 &&
                             previous->token.end() + 1 == label.token.begin() && *previous->token.end() == ' ';
        if (is_edge) classes.join(*integer_in(previous->token), *integer_in(label.token));
        previous = is_edge ? nullptr : &label;
    }
    std::map<std::int64_t, std::int64_t> ranks;
    for (const Label& label : kept) ranks[classes.find(*integer_in(label.token))] = 0;
    std::int64_t next = 0;
    for (auto& [label, rank] : ranks) rank = next++;
    for (const Label& label : kept)
        edits.push_back({label.token, std::to_string(label.first + ranks[classes.find(*integer_in(label.token))])});
    return ranks.size();
}

}  // namespace

std::vector<Edit> removal(const Dimension& dimension, std::size_t first, std::size_t last, Relabel relabel) {
    std::vector<Edit> edits;
    for (const Sequence& sequence : dimension.sequences) {
        if (const std::string_view span = span_of(sequence, first, last); !span.empty()) edits.push_back({span});
    }
    std::size_t size = dimension.size - (last - first);
    if (relabel == Relabel::contract) {
        const std::size_t in_use = contract(dimension, edits);
        if (dimension.sequences.empty()) size = in_use;
    }
    for (const Label& label : relabel == Relabel::close_gap ? dimension.labels : std::vector<Label>()) {
        const auto index = static_cast<std::size_t>(*integer_in(label.token) - label.first);
        const std::size_t moved =
            index >= last ? index - (last - first) : std::min(index, std::max<std::size_t>(first, 1) - 1);
        edits.push_back({label.token, std::to_string(static_cast<std::int64_t>(moved) + label.first)});
    }
    if (!dimension.number.empty()) edits.push_back({dimension.number, std::to_string(size)});
    return edits;
}

EditableParts editable_parts_of(const Columns& columns, const ShapeMatch& matched) {
    EditableParts editable;
    // An uncounted sequence is identified by its start. Of those that start together, the longest is the outermost.
    std::map<std::pair<const char*, int>, Dimension> dimensions;
    const auto counted_by = [&](std::size_t line, TokenPosition position) -> Dimension& {
        const std::string_view number = matched.token(line, position);
        Dimension& dimension = dimensions[{number.begin(), 3}];
        dimension.number = number;
        dimension.size = static_cast<std::size_t>(std::max<std::int64_t>(integer_in(number).value_or(0), 0));
        const auto column = columns.find({position.part, position.token, ""});
        dimension.may_be_empty = column != columns.end() && column->second.had_zero;
        return dimension;
    };
    const auto add = [&](const Extent& extent, std::size_t line, Sequence sequence, int depth) {
        const std::size_t size = std::max(sequence.items.size(), sequence.characters.size());
        sequence.count = extent.count.value_or(Count());
        if (extent.count) counted_by(line, extent.count->number).sequences.push_back(sequence);
        if (extent.is_free && size > 1)
            dimensions[{(sequence.items.empty() ? sequence.characters : sequence.items[0]).begin(), depth}] = {
                .size = size, .sequences = {sequence}};
    };
    for (const ShapeMatch::Group& group : matched.groups)
        add(matched.shape[group.part].extent, group.before, {.items = group.items}, 0);
    for (std::size_t line = 0; line < matched.input.size(); ++line) {
        const Part& part = matched.shape[matched.lines[line].part];
        add(part.extent, line, {.items = matched.input[line]}, 1);
        auto found = columns.end();
        for (std::size_t i = 0; i < matched.input[line].size(); ++i) {
            if (i <= part.fields) found = columns.find(column_at(matched, line, i));
            if (found == columns.end()) continue;
            const Column& column = found->second;
            const std::string_view token = matched.input[line][i];
            const bool is_number = column.is_value && integer_in(token);
            if (!is_number && !part.lengths.empty())
                add(part.lengths[part.column_of(i)], line, {.characters = token}, 2);
            if (is_number) editable.numbers.push_back({token, &column});
            if (is_number && column.range)
                counted_by(line, *column.range).labels.push_back({token, column.first_label});
            if (column.plainest != '\0') editable.strings.push_back({token, &column});
        }
    }
    for (auto& [start, dimension] : dimensions) editable.dimensions.push_back(std::move(dimension));
    return editable;
}

}  // namespace judge
