#include "shrink/editable_parts.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "input/core/evaluator.h"
#include "input/token_lines.h"

namespace judge {
namespace {

using input::Comparison;
using input::Expression;
using input::Field;
using input::Id;
using input::kNone;
using input::RowEvaluator;

class PartFinder {
public:
    explicit PartFinder(const input::ParsedInput& parsed) : parsed_(parsed) {}

    EditableParts run() {
        for (Id scope = 0; scope < format_.scopes.size(); ++scope) {
            if (format_.scopes[scope].is_loop()) add_rows(scope);
        }
        for (const Comparison& rule : format_.comparisons) {
            add_lengths(rule, rule.left, rule.right);
            add_lengths(rule, rule.right, rule.left);
        }
        for (Id field = 0; field < format_.fields.size(); ++field) {
            if (format_.fields[field].is_token() && !counts_.contains(field)) add_cells(field);
        }
        std::map<Place, std::size_t> places;
        for (auto& [start, dimension] : dimensions_) {
            places[start] = parts_.dimensions.size();
            parts_.dimensions.push_back(std::move(dimension));
        }
        for (const input::Property& property : format_.properties) add_graphs(property, places);
        std::ranges::sort(parts_.numbers, {}, [](const Cell& cell) { return cell.token.data(); });
        return std::move(parts_);
    }

private:
    /// A sequence that nothing counts is identified by its start. Of those that start together, the outer comes first.
    using Place = std::pair<const char*, Id>;

    bool is_integer(const Expression& leaf) const {
        return leaf.is_field() && format_.fields[leaf.field].kind == Field::Kind::integer;
    }

    Dimension& dimension_of(const Expression& leaf, const RowEvaluator& row) {
        const std::string_view number = row.token(leaf);
        Dimension& dimension = dimensions_[{number.data(), kNone}];
        dimension.number = number;
        dimension.field = leaf.field;
        dimension.size = static_cast<std::size_t>(std::max<std::int64_t>(input::integer_in(number).value_or(0), 0));
        return dimension;
    }

    void add_counted(const Sequence& sequence) {
        std::set<Id> named;
        for_each_leaf(*sequence.count, [&](const Expression& leaf) {
            if (!is_integer(leaf) || !named.insert(leaf.field).second) return;
            counts_.insert(leaf.field);
            dimension_of(leaf, {parsed_, sequence.count_scope, sequence.row}).sequences.push_back(sequence);
        });
    }

    void add_rows(Id scope) {
        const input::Scope& own = format_.scopes[scope];
        for (std::size_t group = 0; group < parsed_.rows[own.parent].count; ++group) {
            const Sequence rows{
                scope, group,     parsed_.rows_in(scope, own.parent, group), {}, own.count ? &*own.count : nullptr,
                group, own.parent};
            if (own.count) {
                add_counted(rows);
            } else if (rows.size() > 0) {
                dimensions_[{parsed_.text_of_rows(scope, group, rows.rows).data(), scope}] = {.size = rows.size(),
                                                                                              .sequences = {rows}};
            }
        }
    }

    void add_lengths(const Comparison& rule, const Expression& length, const Expression& count) {
        if (rule.relation != Comparison::Relation::equal || !length.is_field() || !length.path.empty() ||
            format_.fields[length.field].kind != Field::Kind::length)
            return;
        const Id word = format_.fields[length.field].of;
        const bool is_twin =
            count.is_field() && count.path.empty() && format_.fields[count.field].kind == Field::Kind::length;
        if (is_twin && format_.fields[count.field].of < word) twins_[word] = format_.fields[count.field].of;
        if (is_twin || format_.fields[word].scope != rule.scope) return;
        counted_words_.insert(word);
        for (std::size_t row = 0; row < parsed_.rows[rule.scope].count; ++row)
            add_counted(
                {.characters = parsed_.token(word, row), .count = &count, .row = row, .count_scope = rule.scope});
    }

    /// The number that says how many labels there are, for a field that holds some.
    std::optional<std::pair<const Expression*, std::int64_t>> range_of_labels(Id field) const {
        for (const Comparison& rule : format_.comparisons) {
            if (rule.left.field != field || rule.relation > Comparison::Relation::at_most) continue;
            const bool is_strict = rule.relation == Comparison::Relation::less;
            const Expression* top = &rule.right;
            const bool is_one_less = top->kind == Expression::Kind::subtract && top->operands.back().is_constant();
            if (is_one_less) top = &top->operands.front();
            if (!top->is_field() || !top->path.empty()) continue;
            const Field& bound = format_.fields[top->field];
            const std::optional<Expression>& rows = format_.scopes[bound.scope].count;
            if (bound.kind == Field::Kind::index && fields_in(*rows).size() == 1) {
                // As in p[i = 2..n] with p < i.
                for_each_leaf(*rows, [&](const Expression& leaf) { top = leaf.is_field() ? &leaf : top; });
                if (is_integer(*top) && top->path.empty()) return std::pair(top, starts_at_zero(field) ? 0 : 1);
            } else if (bound.moment > format_.fields[field].moment) {
                // As in l <= r <= n.
                if (const auto range = range_of_labels(top->field); range && bound.scope == format_.fields[field].scope)
                    return range;
            } else if (is_integer(*top) && top->field != field &&
                       (bound.scope != format_.fields[field].scope || counts_.contains(top->field))) {
                return std::pair(top, is_strict || is_one_less ? 0 : 1);
            }
        }
        return std::nullopt;
    }

    bool starts_at_zero(Id field) const {
        return std::ranges::any_of(format_.comparisons, [&](const Comparison& rule) {
            return rule.right.field == field && rule.left.is_constant() && rule.left.value.units == 0;
        });
    }

    /// The count of a permutation, which no comparison need name.
    std::optional<std::pair<const Expression*, std::int64_t>> range_of_permutation(Id field) const {
        for (const input::Property& property : format_.properties) {
            const std::optional<Expression>& count = format_.scopes[property.loop].count;
            if (property.kind == input::Property::Kind::permutation && property.columns.front().field == field &&
                count && is_integer(*count) && count->path.empty())
                return std::pair(&*count, 1);
        }
        return std::nullopt;
    }

    void add_cells(Id field) {
        const Field& own = format_.fields[field];
        auto range = own.kind == Field::Kind::integer ? range_of_permutation(field) : std::nullopt;
        if (!range && own.kind == Field::Kind::integer) range = range_of_labels(field);
        if (range) label_ranges_[field] = range->first;
        for (std::size_t row = 0; row < parsed_.tokens[field].size(); ++row) {
            const std::string_view token = parsed_.token(field, row);
            const bool is_word = own.kind == Field::Kind::word;
            // A list of any tokens may have numbers among its words.
            const bool is_number = !is_word || (own.pattern == std::nullopt && !counted_words_.contains(field) &&
                                                input::integer_in(token));
            (is_number ? parts_.numbers : parts_.strings).push_back({token, field});
            if (range && input::integer_in(token) >= range->second)
                dimension_of(*range->first, {parsed_, own.scope, row}).labels.push_back({token, range->second});
            if (is_number || counted_words_.contains(field) || token.size() < 2) continue;
            const auto twin = twins_.find(field);
            const bool has_twin = twin != twins_.end() && format_.fields[twin->second].scope == own.scope;
            Dimension& characters =
                dimensions_[{(has_twin ? parsed_.token(twin->second, row) : token).data(), kNone - 1}];
            characters.size = token.size();
            characters.sequences.push_back({.characters = token});
        }
    }

    void add_graphs(const input::Property& property, const std::map<Place, std::size_t>& places) {
        if (!property.is_graph() || property.scope != property.loop) return;
        const auto range = label_ranges_.find(property.columns[0].field);
        const input::Scope& loop = format_.scopes[property.loop];
        const auto is_token = [&](const Expression& end) { return format_.fields[end.field].is_token(); };
        if (range == label_ranges_.end() || !loop.count || fields_in(*loop.count).size() != 1 ||
            !std::ranges::all_of(property.columns, is_token))
            return;
        const bool is_simple =
            property.kind == input::Property::Kind::simple || property.kind == input::Property::Kind::tree;
        bool is_known = false;
        for (Graph& graph : parts_.graphs) {
            if (graph.property->loop != property.loop) continue;
            is_known = true;
            graph.is_simple = graph.is_simple || is_simple;
        }
        const Expression* count = nullptr;
        for_each_leaf(*loop.count, [&](const Expression& leaf) { count = leaf.is_field() ? &leaf : count; });
        for (std::size_t group = 0; group < parsed_.rows[loop.parent].count && !is_known && is_integer(*count);
             ++group) {
            const Sequence rows{property.loop, group, parsed_.rows_in(property.loop, loop.parent, group)};
            if (rows.size() == 0) continue;
            const auto vertices = places.find(
                {RowEvaluator(parsed_, property.loop, rows.rows.first).token(*range->second).data(), kNone});
            const auto edges = places.find({RowEvaluator(parsed_, loop.parent, group).token(*count).data(), kNone});
            if (vertices != places.end() && edges != places.end())
                parts_.graphs.push_back({&property, vertices->second, edges->second, rows, is_simple});
        }
    }

    const input::ParsedInput& parsed_;
    const input::Format& format_ = *parsed_.format;
    std::map<Place, Dimension> dimensions_;
    std::set<Id> counts_;
    std::set<Id> counted_words_;
    std::map<Id, Id> twins_;  ///< For a word, an earlier one that is as long.
    std::map<Id, const Expression*> label_ranges_;
    EditableParts parts_;
};

}  // namespace

EditableParts editable_parts_of(const input::ParsedInput& parsed) {
    return PartFinder(parsed).run();
}

}  // namespace judge
