#include "input/shrink/editable_parts.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "input/core/evaluator.h"

namespace judge {
namespace {

using input::Comparison;
using input::Expression;
using input::Field;
using input::Id;
using input::kNone;
using input::RowEvaluator;
using input::RowRange;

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
            if (format_.fields[field].is_token() && !counts_.contains(field)) add_values(field);
        }
        std::map<Place, std::size_t> places;
        for (auto& [start, dimension] : dimensions_) {
            places[start] = parts_.dimensions.size();
            parts_.dimensions.push_back(std::move(dimension));
        }
        for (const input::Property& property : format_.properties) add_graphs(property, places);
        return std::move(parts_);
    }

private:
    /// A sequence that nothing counts is identified by its start. Of those that start together, the outer comes first.
    using Place = std::pair<const char*, Id>;

    bool is_integer(const Expression& leaf) const {
        return leaf.is_field() && format_.fields[leaf.field].kind == Field::Kind::integer;
    }

    /// Finds or adds the dimension at this place. Returns null if too many come before it.
    Dimension* dimension_at(const Place& place) {
        if (dimensions_.size() == EditableParts::kMostDimensions && !dimensions_.contains(place)) {
            if (dimensions_.rbegin()->first < place) return nullptr;
            dimensions_.erase(std::prev(dimensions_.end()));
        }
        return &dimensions_[place];
    }

    Dimension* dimension_of(const Expression& leaf, const RowEvaluator& row) {
        const std::string_view number = row.token(leaf);
        Dimension* const dimension = dimension_at({number.data(), kNone});
        if (dimension == nullptr) return nullptr;
        dimension->number = number;
        dimension->field = leaf.field;
        dimension->size = static_cast<std::size_t>(std::max<std::int64_t>(input::integer_in(number).value_or(0), 0));
        return dimension;
    }

    /// Calls `visit` with the rows of `scope` that take `leaf` from the same token, until it returns false.
    void for_each_run(const Expression& leaf, Id scope, const std::function<bool(RowRange)>& visit) const {
        const Id home = format_.fields[leaf.field].scope;
        for (RowRange rows; rows.last < parsed_.rows[scope].count;) {
            rows = leaf.path.empty() ? parsed_.rows_in(scope, home, parsed_.row_around(scope, rows.last, home))
                                     : RowRange{rows.last, rows.last + 1};
            if (!visit(rows)) return;
        }
    }

    /// Adds the sequences to the dimension of each number in their count, which is worked out in `scope`.
    void add_counted(Sequences sequences, Id scope) {
        std::set<Id> named;
        for_each_leaf(*sequences.count, [&](const Expression& leaf) {
            if (!is_integer(leaf) || !named.insert(leaf.field).second || parsed_.rows[scope].count == 0) return;
            counts_.insert(leaf.field);
            for_each_run(leaf, scope, [&](RowRange rows) {
                Dimension* const dimension = dimension_of(leaf, {parsed_, scope, rows.first});
                sequences.rows = rows;
                if (dimension != nullptr) dimension->sequences.push_back(sequences);
                return dimension != nullptr;
            });
        });
    }

    void add_rows(Id scope) {
        const input::Scope& own = format_.scopes[scope];
        if (own.count) return add_counted({.loop = scope, .count = &*own.count}, own.parent);
        for (std::size_t group = 0; group < parsed_.rows[own.parent].count; ++group) {
            const RowRange rows = parsed_.rows_in(scope, own.parent, group);
            if (rows.size() == 0) continue;
            Dimension* const dimension = dimension_at({parsed_.text_of_rows(scope, group, rows).data(), scope});
            if (dimension == nullptr) return;
            *dimension = {.size = rows.size(), .sequences = {{.loop = scope, .rows = {group, group + 1}}}};
        }
    }

    void add_lengths(const Comparison& rule, const Expression& length, const Expression& count) {
        const auto is_length = [&](const Expression& side) {
            return side.is_field() && side.path.empty() && format_.fields[side.field].kind == Field::Kind::length;
        };
        if (rule.relation != Comparison::Relation::equal || !is_length(length)) return;
        const Id word = format_.fields[length.field].of;
        const bool is_twin = is_length(count);
        if (is_twin && format_.fields[count.field].of < word) twins_[word] = format_.fields[count.field].of;
        if (is_twin || format_.fields[word].scope != rule.scope) return;
        counted_words_.insert(word);
        add_counted({.word = word, .count = &count}, rule.scope);
    }

    /// If the field holds labels, returns the number that says how many there are, and the first label.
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
                // The bound is an index, as in p[i = 2..n] with p < i.
                for_each_leaf(*rows, [&](const Expression& leaf) { top = leaf.is_field() ? &leaf : top; });
                if (is_integer(*top) && top->path.empty()) return std::pair(top, starts_at_zero(field) ? 0 : 1);
            } else if (bound.moment > format_.fields[field].moment) {
                // The bound is a later field, as in l <= r <= n.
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

    /// If the field is a permutation, returns its count and first label. No comparison need name that count.
    std::optional<std::pair<const Expression*, std::int64_t>> range_of_permutation(Id field) const {
        for (const input::Property& property : format_.properties) {
            const std::optional<Expression>& count = format_.scopes[property.loop].count;
            if (property.kind == input::Property::Kind::permutation && property.columns.front().field == field &&
                count && is_integer(*count) && count->path.empty())
                return std::pair(&*count, 1);
        }
        return std::nullopt;
    }

    void add_labels(Id field) {
        auto range = range_of_permutation(field);
        if (!range) range = range_of_labels(field);
        if (!range) return;
        const Expression& top = *range->first;
        const std::int64_t first = range->second;
        const Id scope = format_.fields[field].scope;
        label_ranges_[field] = &top;
        for_each_run(top, scope, [&](RowRange rows) {
            while (rows.size() > 0 && input::integer_in(parsed_.token(field, rows.first)) < first) ++rows.first;
            if (rows.size() == 0) return true;
            Dimension* const dimension = dimension_of(top, {parsed_, scope, rows.first});
            if (dimension != nullptr) dimension->labels.push_back({field, rows, first});
            return dimension != nullptr;
        });
    }

    void add_uncounted_words(const ValueField& words) {
        const auto twin = twins_.find(words.field);
        const bool has_twin =
            twin != twins_.end() && format_.fields[twin->second].scope == format_.fields[words.field].scope;
        for (std::size_t row = 0; row < parsed_.tokens[words.field].size(); ++row) {
            const std::string_view token = parsed_.token(words.field, row);
            if (token.size() < 2 || words.is_number(token)) continue;
            Dimension* const characters =
                dimension_at({(has_twin ? parsed_.token(twin->second, row) : token).data(), kNone - 1});
            if (characters == nullptr) return;
            characters->size = token.size();
            characters->sequences.push_back({.word = words.field, .rows = {row, row + 1}});
        }
    }

    void add_values(Id field) {
        using Holds = ValueField::Holds;
        const Field& own = format_.fields[field];
        const bool is_word = own.kind == Field::Kind::word;
        const bool is_counted = counted_words_.contains(field);
        parts_.values.push_back({field, !is_word                    ? Holds::numbers
                                        : own.pattern || is_counted ? Holds::words
                                                                    : Holds::either});
        if (own.kind == Field::Kind::integer) add_labels(field);
        if (is_word && !is_counted) add_uncounted_words(parts_.values.back());
    }

    void add_graphs(const input::Property& property, const std::map<Place, std::size_t>& places) {
        if (!property.is_graph() || property.scope != property.loop) return;
        const auto range = label_ranges_.find(property.columns[0].field);
        const input::Scope& loop = format_.scopes[property.loop];
        const auto is_token = [&](const Expression& end) { return format_.fields[end.field].is_token(); };
        const bool has_one_count = loop.count && fields_in(*loop.count).size() == 1;
        if (range == label_ranges_.end() || !has_one_count || !std::ranges::all_of(property.columns, is_token)) return;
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
        const std::size_t groups = std::min(parsed_.rows[loop.parent].count, EditableParts::kMostDimensions);
        for (std::size_t group = 0; group < groups && !is_known && is_integer(*count); ++group) {
            const RowRange rows = parsed_.rows_in(property.loop, loop.parent, group);
            if (rows.size() == 0) continue;
            const auto vertices =
                places.find({RowEvaluator(parsed_, property.loop, rows.first).token(*range->second).data(), kNone});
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
    std::map<Id, Id> twins_;  ///< This maps a word to an earlier one of the same length.
    std::map<Id, const Expression*> label_ranges_;
    EditableParts parts_;
};

}  // namespace

EditableParts editable_parts_of(const input::ParsedInput& parsed) {
    return PartFinder(parsed).run();
}

std::vector<std::pair<Id, std::size_t>> first_numbers(const input::ParsedInput& parsed,
                                                      const std::vector<ValueField>& values, std::size_t count) {
    std::vector<std::pair<Id, std::size_t>> numbers;
    for (const ValueField& own : values) {
        const std::size_t most = numbers.size() + (own.holds == ValueField::Holds::words ? 0 : count);
        for (std::size_t row = 0; row < parsed.tokens[own.field].size() && numbers.size() < most; ++row) {
            if (own.is_number(parsed.token(own.field, row))) numbers.emplace_back(own.field, row);
        }
    }
    std::ranges::sort(numbers, {}, [&](const auto& number) { return parsed.tokens[number.first][number.second]; });
    numbers.resize(std::min(numbers.size(), count));
    return numbers;
}

}  // namespace judge
