#include "input/traits.h"

#include <algorithm>
#include <set>

#include "input/token_lines.h"

namespace judge::input {
namespace {

/// Some traits take cubic time, and a small table shows them as well.
constexpr std::size_t kMostRows = 100;

TableCell cell_of(const ParsedInput& input, Id field, const Seen& seen, std::size_t row) {
    const std::string_view token = input.token(field, row);
    const std::optional<Number> number = seen.is_number() ? plain_number(token) : std::nullopt;
    const Integer value = number ? std::clamp<Integer>(number->floor(seen.most_digits), INT64_MIN / 2, INT64_MAX / 2)
                                 : std::hash<std::string_view>()(token) / 4;
    return {token, std::string(token), value};
}

bool is_usable(const Table& table) {
    const auto has_first_width = [&](const auto& row) { return row.size() == table.rows.front().size(); };
    return !table.rows.empty() && table.rows.size() <= kMostRows && !table.rows.front().empty() &&
           std::ranges::all_of(table.rows, has_first_width);
}

/// That tables like those `drawn` would all have the trait, if there were as many different ones as are `shown`.
double chance_of(const TraitKind& kind, const std::vector<Table>& shown, const std::vector<Table>& drawn) {
    const auto cells_in = [](const Table& table) { return table.rows.size() * table.rows.front().size(); };
    std::set<std::vector<Integer>> counted;
    double chance = 1;
    for (const Table& table : shown) {
        std::vector<Integer> values;
        for (const auto& row : table.rows) std::ranges::transform(row, std::back_inserter(values), &TableCell::value);
        if (!counted.insert(values).second) continue;
        double alike = 1;
        double having = 0.5;
        for (const Table& other : drawn) {
            // A tiny table has most traits.
            if (4 * cells_in(other) < 3 * cells_in(table) || 3 * cells_in(other) > 4 * cells_in(table)) continue;
            ++alike;
            // A trait may compare a table with the first sample. That sample always matches itself, so for it each
            // drawn table is compared with itself too.
            having += kind.holds(other, &table == shown.data() ? other : shown.front()) ? 1 : 0;
        }
        chance *= having / alike;
    }
    return chance;
}

}  // namespace

Traits::Traits(const Draft& draft, const Strings& samples, const Strings& usual)
    : layout_(draft.any_tokens), seen_(draft.seen) {
    if (!layout_ || usual.empty()) return;
    const auto parse_all = [&](const Strings& inputs) {
        std::vector<ParsedInput> all;
        for (const std::string& input : inputs) {
            if (std::optional<ParsedInput> parsed = parse(input)) all.push_back(std::move(*parsed));
        }
        return all;
    };
    const std::vector<ParsedInput> parsed_samples = parse_all(samples);
    const std::vector<ParsedInput> parsed_usual = parse_all(usual);
    const auto add = [&](Source::Layout layout, const std::vector<Id>& fields, const std::vector<TraitKind>& kinds) {
        consider({layout, fields}, kinds, parsed_samples, parsed_usual);
    };
    const Format& format = layout_->format();
    for (const Scope& scope : format.scopes) {
        std::vector<Id> fields = scope.fields;
        std::erase_if(fields, [&](Id id) { return !format.fields[id].is_token() || seen_[id].count == 0; });
        if (!scope.is_loop() || !scope.children.empty() || scope.body.size() > 1 || fields.empty()) continue;
        const Seen& first = seen_[fields[0]];
        const Scope& outer = format.scopes[scope.parent];
        if (fields.size() > 1) {
            const Seen& second = seen_[fields[1]];
            if (!first.is_number() || !second.is_number()) continue;
            const bool has_edges = first.labels != kNone && first.labels == second.labels;
            add(Source::Layout::columns, {fields[0], fields[1]}, has_edges ? edge_traits() : point_traits());
        } else if (scope.element != kNone && outer.is_loop() && outer.body.size() == 1 &&
                   outer.body.front().items.size() == 1) {
            add(Source::Layout::lines_of_items, fields, grid_traits());
        } else if (first.is_number()) {
            add(Source::Layout::list, fields, list_traits());
        } else if (first.has_counted_length) {
            add(Source::Layout::lines_of_characters, fields, grid_traits());
        }
    }
}

std::optional<ParsedInput> Traits::parse(const std::string& input) const {
    return layout_.value().parse(input, {Spacing::any, false});
}

std::vector<Table> Traits::tables_in(const ParsedInput& input, const Source& source) const {
    const Format& format = *input.format;
    const Id field = source.fields.front();
    const Seen& seen = seen_[field];
    const Id scope = format.fields[field].scope;
    const Id lines = source.layout == Source::Layout::lines_of_items ? format.scopes[scope].parent : scope;
    const Id outer = format.scopes[lines].parent;
    std::vector<Table> tables;
    for (std::size_t group = 0; group < input.rows[outer].count; ++group) {
        Table table;
        const RowRange range = input.rows_in(lines, outer, group);
        for (std::size_t line = range.first; line < range.last; ++line) {
            if (source.layout != Source::Layout::list || table.rows.empty()) table.rows.emplace_back();
            std::vector<TableCell>& cells = table.rows.back();
            if (source.layout == Source::Layout::lines_of_characters) {
                for (const char& byte : input.token(field, line)) cells.push_back({{&byte, 1}, {byte}, byte});
                continue;
            }
            const RowRange items = input.rows_in(scope, lines, line);
            for (std::size_t item = items.first; item < items.last; ++item) {
                for (const Id id : source.fields) cells.push_back(cell_of(input, id, seen_[id], item));
            }
        }
        if (seen.is_number() && seen.labels != kNone && format.is_within(outer, format.fields[seen.labels].scope)) {
            const std::size_t row = input.row_around(outer, group, format.fields[seen.labels].scope);
            table.first_label = seen.first_label;
            table.labels = cell_of(input, seen.labels, seen_[seen.labels], row).value;
        }
        if (is_usable(table)) tables.push_back(std::move(table));
    }
    return tables;
}

bool Traits::holds(const Trait& trait, const ParsedInput& input) const {
    return std::ranges::all_of(tables_in(input, trait.source),
                               [&](const Table& table) { return trait.kind->holds(table, trait.model); });
}

void Traits::consider(const Source& source, const std::vector<TraitKind>& kinds,
                      const std::vector<ParsedInput>& samples, const std::vector<ParsedInput>& usual) {
    constexpr double kNotableChance = 0.2;
    const auto tables_in_all = [&](const std::vector<ParsedInput>& inputs) {
        std::vector<Table> all;
        for (const ParsedInput& input : inputs) std::ranges::move(tables_in(input, source), std::back_inserter(all));
        return all;
    };
    const std::vector<Table> shown = tables_in_all(samples);
    const std::vector<Table> drawn = tables_in_all(usual);
    if (shown.empty()) return;
    Strings names;
    for (const Id id : source.fields) names.push_back(layout_.value().format().fields[id].name);
    for (const TraitKind& kind : kinds) {
        const auto has_it = [&](const Table& table) { return kind.holds(table, shown.front()); };
        if (!std::ranges::all_of(shown, has_it) || std::ranges::all_of(drawn, has_it)) continue;
        const double chance = chance_of(kind, shown, drawn);
        traits_.push_back({source, &kind, shown.front(), replace_all(kind.text, "{}", joined(names, " ")),
                           chance < kind.telling_chance ? Confidence::strong
                           : chance < kNotableChance    ? Confidence::likely
                                                        : Confidence::possible});
    }
}

Strings Traits::kept(Confidence confidence) const {
    Strings texts;
    for (const Trait& trait : traits_) {
        if (trait.confidence >= confidence) texts.push_back(trait.text);
    }
    return texts;
}

Strings Traits::lacking_in(const std::string& input, Confidence confidence) const {
    const std::optional<ParsedInput> parsed = traits_.empty() ? std::nullopt : parse(input);
    Strings texts;
    for (const Trait& trait : traits_) {
        if (trait.confidence >= confidence && !(parsed && holds(trait, *parsed))) texts.push_back(trait.text);
    }
    return texts;
}

std::string Traits::mended(std::string input, Confidence confidence) const {
    for (const Trait& trait : traits_) {
        if (trait.confidence < confidence || trait.kind->mend == nullptr) continue;
        const std::optional<ParsedInput> parsed = parse(input);
        if (!parsed) break;
        std::vector<Edit> edits;
        for (Table& table : tables_in(*parsed, trait.source)) {
            if (trait.kind->holds(table, trait.model)) continue;
            trait.kind->mend(table, trait.model);
            for (const auto& row : table.rows) {
                for (const TableCell& cell : row) edits.push_back({cell.place, cell.text});
            }
        }
        input = edited(parsed->text, std::move(edits));
    }
    return input;
}

}  // namespace judge::input
