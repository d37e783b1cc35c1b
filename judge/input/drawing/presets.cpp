#include "input/drawing/presets.h"

#include <algorithm>
#include <set>

#include "input/drawing/edges.h"

namespace judge::input {
namespace {

bool join_same_names(const Property& one, const Property& other) {
    const auto ends = [](const Property& of) { return std::minmax({of.columns[0].field, of.columns[1].field}); };
    return one.is_graph() && other.is_graph() && ends(one) == ends(other);
}

/// What all the rules on the same two names ask. Those are put in the order that the edges will have.
GraphRequest request_for(const Format& format, const Property& first, Id& from, Id& to) {
    GraphRequest request;
    for (const Property& property : format.properties) {
        if (!join_same_names(first, property)) continue;
        request.is_connected |= property.needs_vertices();
        request.is_simple |= property.kind == Property::Kind::simple;
        request.is_acyclic |= property.kind == Property::Kind::acyclic;
    }
    for (const Comparison& rule : format.comparisons) {
        if (std::minmax(rule.left.field, rule.right.field) != std::minmax(from, to)) continue;
        request.has_no_loops |= rule.relation != Comparison::Relation::at_most;
        if (rule.relation > Comparison::Relation::at_most) continue;
        request.is_rising = true;
        if (rule.left.field != from) std::swap(from, to);
    }
    return request;
}

bool can_be_preset(const Format& format, const Property& property) {
    const auto is_in_rows = [&](const Expression& column) {
        return format.fields[column.field].scope == property.scope || !column.path.empty();
    };
    if (property.scope != property.loop || !std::ranges::all_of(property.columns, is_in_rows)) return false;
    const Field& first = format.fields[property.columns[0].field];
    if (property.is_graph()) return property.columns[0].field != property.columns[1].field;
    if (property.kind == Property::Kind::sorted) return first.is_token();
    return property.kind == Property::Kind::distinct && property.columns.size() == 1 && first.kind == Field::Kind::word;
}

}  // namespace

bool Presets::prepare_graph(const Property& first, std::size_t count) {
    const Format& format = drawing_.format;
    Id from = first.columns[0].field;
    Id to = first.columns[1].field;
    GraphRequest request = request_for(format, first, from, to);
    const Span one = numbers_.span_for(from, 0);
    const Span other = numbers_.span_for(to, 0);
    request.vertices = {std::min(one.low, other.low), std::max(one.high, other.high)};
    request.edges = count;
    request.shape = drawing_.tries > 0 ? GraphShape::random : drawing_.style.graph;
    if (count == 0) return true;
    if (format.fields[to].is_token() && !format.fields[from].is_token()) {
        if (request.is_rising) return true;  // Any later parent makes a tree.
        std::swap(from, to);
    }
    request.is_rooted = !format.fields[to].is_token();
    const bool share_range = std::max(one.low, other.low) <= request.vertices.low + 1 &&
                             std::min(one.high, other.high) >= request.vertices.high - 1 &&
                             (request.is_rising || (one.low == other.low && one.high == other.high));
    if (request.is_rooted ? !request.is_connected || other.low == request.vertices.low
                          : !share_range && !request.is_connected && !request.is_acyclic)
        return true;
    drawing_.estimator.spend(count);
    Edges edges = draw_edges(request, drawing_.random);
    if (request.is_rooted)
        std::ranges::sort(edges, {}, [](const auto& edge) { return std::pair(edge.second, edge.first); });
    numbers_by_field_[from].reserve(count);
    if (!request.is_rooted) numbers_by_field_[to].reserve(count);
    for (const auto& [start, end] : edges) {
        numbers_by_field_[from].push_back({start});
        if (!request.is_rooted) numbers_by_field_[to].push_back({end});
    }
    return edges.size() == count;
}

bool Presets::prepare_sorted_words(Id field, std::size_t count, bool is_distinct) {
    constexpr std::size_t kMostTries = 1000;
    std::multiset<std::string> words;
    for (std::size_t tries = 0; words.size() < count && tries < kMostTries; drawing_.estimator.spend()) {
        const std::optional<std::string> word = words_.pick(field, tries++);
        if (!word || (is_distinct && words.contains(*word))) continue;
        words.insert(*word);
        tries = 0;
    }
    words_by_field_[field].assign(words.begin(), words.end());
    return words.size() == count;
}

void Presets::prepare_distinct_words(Id field, std::size_t count) {
    const FieldRules& rules = drawing_.constraints[field];
    if (!rules.word_count || *rules.word_count > 4 * count || *rules.word_count < count) return;
    drawing_.estimator.spend(count);
    if (all_words_[field].empty()) all_words_[field] = rules.words->all();
    std::vector<std::string>& words = words_by_field_[field] = all_words_[field];
    if (!drawing_.style.is_large || drawing_.manners[field].arrangement != Arrangement::rising)
        drawing_.random.shuffle(words);
    words.resize(count);
}

bool Presets::prepare_sorted(Id field, std::size_t count) {
    const bool is_distinct = std::ranges::any_of(drawing_.format.properties, [&](const Property& property) {
        return (property.kind == Property::Kind::distinct || property.kind == Property::Kind::permutation) &&
               property.columns.size() == 1 && property.columns.front().field == field;
    });
    if (is_distinct) prepare_distinct_words(field, count);
    std::ranges::sort(words_by_field_[field]);
    if (drawing_.constraints[field].words)
        return !words_by_field_[field].empty() || prepare_sorted_words(field, count, is_distinct);
    const int digits = numbers_.digits_for(field, 0);
    Span span = numbers_.span_for(field, digits);
    if (is_distinct) span.high -= Integer{count} - 1;
    if (span.is_empty()) return count == 0;
    drawing_.estimator.spend(count);
    std::vector<Number>& values = numbers_by_field_[field];
    for (std::size_t position = 0; position < count; ++position)
        values.push_back(
            {drawing_.manners[field].pick(drawing_.random, span, power_of_ten(digits), position, count), digits});
    std::sort(values.begin(), values.end());
    for (std::size_t position = 0; position < count && is_distinct; ++position) values[position].units += position;
    return true;
}

bool Presets::prepare(Id loop, std::size_t count) {
    const Format& format = drawing_.format;
    std::vector<const Property*> done;
    for (const Property& property : format.properties) {
        // The ends of edges may stand in two lists, and are then drawn with the first.
        const Id first = property.is_graph() ? std::min(property.columns[0].field, property.columns[1].field)
                                             : property.columns[0].field;
        if (format.fields[first].scope != loop || !can_be_preset(format, property)) continue;
        // What is sorted is distinct too where it must be, and one graph has all its properties.
        const auto covers = [&](const Property* other) {
            return join_same_names(property, *other) ||
                   (property.kind == Property::Kind::distinct && other->columns[0].field == first);
        };
        if (std::ranges::any_of(done, covers)) continue;
        done.push_back(&property);
        words_by_field_[first].clear();
        for (const Expression& column : property.columns) {
            if (column.field == first || property.is_graph()) numbers_by_field_[column.field].clear();
        }
        if (property.kind == Property::Kind::distinct) {
            prepare_distinct_words(first, count);
        } else if (!(property.is_graph() ? prepare_graph(property, count) : prepare_sorted(first, count))) {
            drawing_.estimator.blame(&property.source);
            return false;
        }
    }
    return true;
}

}  // namespace judge::input
