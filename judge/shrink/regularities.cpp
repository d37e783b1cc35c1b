#include "shrink/regularities.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/text.h"

namespace judge {

Regularities::Regularities(const Columns& columns, const ShapeMatch& matched)
    : columns_(columns), shape_(matched.shape) {
    std::map<Regularity, std::size_t> samples;
    std::set<Regularity> broken;
    observe(matched, [&](const Regularity& regularity, bool holds, std::size_t sample) {
        samples[regularity] += sample;
        if (!holds) broken.insert(regularity);
    });
    for (const auto& [regularity, sample] : samples) {
        if (sample >= (std::get<Kind>(regularity) == Kind::ordered ? 7 : 4) && !broken.contains(regularity))
            learnt_.insert(regularity);
    }
}

bool Regularities::are_kept_by(const ShapeMatch& matched) const {
    bool kept = true;
    if (!learnt_.empty())
        observe(matched, [&](const Regularity& regularity, bool holds, std::size_t) {
            kept = kept && (holds || !learnt_.contains(regularity));
        });
    return kept;
}

bool Regularities::share_range(const ColumnName& first, std::size_t second) const {
    const auto one = columns_.find(first);
    const auto other = columns_.find({first.part, second, first.tag});
    return one != columns_.end() && other != columns_.end() && one->second.range &&
           one->second.range == other->second.range;
}

void Regularities::observe_fields(const ColumnName& line, std::span<const std::string_view> tokens,
                                  const Recorder& record) const {
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const ColumnName name{line.part, i, line.tag};
        const std::optional<std::int64_t> left = integer_in(tokens[i]);
        const std::optional<std::int64_t> right = integer_in(tokens[i + 1]);
        const auto column = columns_.find(name);
        if (!left || !right || column == columns_.end() || !column->second.is_value) continue;
        // If two columns have values of quite different sizes, their order says nothing about the format.
        const auto next = columns_.find({line.part, i + 1, line.tag});
        if (next != columns_.end() && column->second.highest >= next->second.lowest)
            record({Kind::ordered, name, i + 1}, *left <= *right, 1);
        if (share_range(name, i + 1)) record({Kind::different, name, i + 1}, *left != *right, 1);
    }
}

void Regularities::observe_list(const ColumnName& name, std::span<const std::string_view> tokens,
                                const Recorder& record) const {
    const auto column = columns_.find(name);
    if (column == columns_.end() || !column->second.is_value) return;
    std::vector<std::int64_t> values;
    bool are_parents = true;
    for (const std::string_view token : tokens) {
        values.push_back(integer_in(token).value_or(0));
        are_parents = are_parents && values.back() < std::ssize(values) + column->second.first_label;
    }
    const bool sorted = std::ranges::is_sorted(values);
    std::ranges::sort(values);
    record({Kind::sorted, name, 0}, sorted, values.front() < values.back() ? values.size() - 1 : 0);
    const std::optional<Count>& count = shape_[name.part].extent.count;
    const bool labels_itself = count && column->second.range == count->number;
    record({Kind::distinct, name, 0}, std::ranges::adjacent_find(values) == values.end(),
           labels_itself || sorted ? values.size() - 1 : 0);
    if (labels_itself && count->offset == -1) record({Kind::parents, name, 0}, are_parents, values.size());
}

void Regularities::observe(const ShapeMatch& matched, const Recorder& record) const {
    for (std::size_t line = 0; line < matched.input.size(); ++line) {
        const auto tokens = matched.input[line];
        if (tokens.empty()) continue;
        const std::size_t fields = std::min(shape_[matched.lines[line].part].fields, tokens.size());
        const ColumnName last = column_at(matched, line, tokens.size() - 1);
        observe_fields(last, tokens.first(fields), record);
        if (fields < tokens.size()) observe_list(last, tokens.subspan(fields), record);
    }
    for (const ShapeMatch::Group& group : matched.groups) {
        if (shape_[group.part].end == group.part + 2) observe_rows(matched.input, group, record);
    }
}

void Regularities::observe_rows(const TokenLines& input, const ShapeMatch::Group& group, const Recorder& record) const {
    const ColumnName first{group.part + 1, 0, ""};
    if (const auto column = columns_.find(first); column != columns_.end() && column->second.plainest != '\0') {
        const std::string_view grid = input.lines(group.first_line, group.last_line);
        std::array<std::size_t, 256> times{};
        for (const char byte : grid) ++times.at(static_cast<unsigned char>(byte));
        // Among many different characters, one that stands once means nothing.
        const bool is_maze = std::ranges::count(times, 0) >= 256 - 6;
        for (std::size_t byte = '!'; byte <= '~'; ++byte)
            record({Kind::single, first, byte}, times.at(byte) == 1,
                   is_maze && (is_letter(static_cast<int>(byte)) || byte == '@') ? grid.size() / 4 : 0);
    }
    const std::optional<Count>& count = shape_[group.part].extent.count;
    if (!count || !share_range(first, 1)) return;
    LabelClasses joined;
    std::set<std::pair<std::int64_t, std::int64_t>> edges;
    bool is_tree = true;
    for (std::size_t line = group.first_line; line < group.last_line && input[line].size() > 1; ++line) {
        const std::int64_t from = integer_in(input[line][0]).value_or(0);
        const std::int64_t to = integer_in(input[line][1]).value_or(0);
        is_tree = joined.join(from, to) && is_tree;
        edges.emplace(std::min(from, to), std::max(from, to));
    }
    if (count->offset == -1) record({Kind::tree, first, 0}, is_tree, 2 * group.items.size());
    record({Kind::simple, first, 0}, edges.size() == group.items.size(), group.items.size());
}

std::int64_t LabelClasses::find(std::int64_t label) {
    std::int64_t root = label;
    while (parents_.contains(root)) root = parents_[root];
    while (label != root) label = std::exchange(parents_[label], root);
    return root;
}

bool LabelClasses::join(std::int64_t first, std::int64_t second) {
    const std::int64_t one = find(first);
    const std::int64_t other = find(second);
    if (one != other) parents_[std::max(one, other)] = std::min(one, other);
    return one != other;
}

}  // namespace judge
