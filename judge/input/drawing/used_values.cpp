#include "input/drawing/used_values.h"

#include <algorithm>
#include <utility>

namespace judge::input {
namespace {

std::uint64_t stirred(std::uint64_t hash, Integer value) {
    return kit::Random(hash ^ static_cast<std::uint64_t>(value)).bits() + static_cast<std::uint64_t>(value >> 64U);
}

}  // namespace

UsedValues::UsedValues(Drawing& drawing)
    : drawing_(drawing),
      completed_by_(drawing.format.fields.size()),
      sorted_by_(drawing.format.fields.size()),
      is_trusted_(drawing.format.properties.size()),
      used_(is_trusted_.size()),
      last_field_(is_trusted_.size(), kNone) {
    using Kind = Property::Kind;
    const Format& format = drawing.format;
    for (Id id = 0; id < format.properties.size(); ++id) {
        const Property& property = format.properties[id];
        const Id last = std::ranges::max(property.columns, {}, [&](const Expression& column) {
                            return format.fields[column.field].moment;
                        }).field;
        if (!format.fields[last].is_token() || format.fields[last].scope != property.scope) continue;
        if (property.kind == Kind::distinct || property.kind == Kind::permutation || property.kind == Kind::simple)
            completed_by_[last_field_[id] = last].push_back(id);
        for (const Expression& column : property.columns) {
            if (property.kind == Kind::sorted && column.path.empty()) sorted_by_[column.field].push_back(id);
        }
    }
}

void UsedValues::open(Id loop) {
    for (const Id id : drawing_.format.scopes[loop].properties) {
        used_[id] = {};
        is_trusted_[id] = false;
    }
}

std::uint64_t UsedValues::key(const Property& property, Id field, Integer value) const {
    constexpr int kDigitsCompared = 18;
    const ParsedInput& input = drawing_.input;
    std::uint64_t hash = 0;
    for (const Expression& column : property.columns) {
        // The ends of an undirected edge are taken in any order.
        const std::uint64_t before = property.kind == Property::Kind::simple ? std::exchange(hash, 0) : 0;
        if (drawing_.constraints[column.field].words) {
            for (const char byte :
                 RowEvaluator(input, property.scope, input.rows[property.scope].count - 1).token(column))
                hash = stirred(hash, static_cast<unsigned char>(byte));
        }
        const Number number = column.field == field ? Number{value} : drawing_.checker.value(column, property.scope);
        hash = stirred(hash, number.floor(column.is_decimal ? kDigitsCompared : 0)) + before;
    }
    return hash;
}

void UsedValues::add_row(Id scope) {
    const Id loop = drawing_.format.loop_of(scope);
    if (loop == kNone) return;
    for (const Id id : drawing_.format.scopes[loop].properties) {
        const Property& property = drawing_.format.properties[id];
        if (property.scope != scope || last_field_[id] == kNone || is_trusted_[id]) continue;
        used_[id][key(property, kNone, 0)] = drawing_.checker.current(last_field_[id]).units + 1;
    }
}

bool UsedValues::is_repeat(Id field) {
    return std::ranges::any_of(completed_by_[field], [&](Id id) {
        const Property& property = drawing_.format.properties[id];
        const auto end = [&](std::size_t which) {
            return drawing_.checker.value(property.columns[which], property.scope);
        };
        if (is_trusted_[id] || !(used_[id].contains(key(property, kNone, 0)) ||
                                 (property.kind == Property::Kind::simple && end(0) == end(1))))
            return false;
        drawing_.estimator.blame(&property.source);
        return true;
    });
}

std::optional<Integer> UsedValues::unused(Id field, Integer value, Span span) {
    constexpr int kRandomTries = 3;
    const Id id = completed_by_[field].front();
    const Property& property = drawing_.format.properties[id];
    std::unordered_map<std::uint64_t, Integer>& used = used_[id];
    if (drawing_.format.fields[field].kind != Field::Kind::integer || property.kind == Property::Kind::simple)
        return value;
    // Going on to the next free value alone would leave long runs in a permutation.
    const bool is_crowded = span.high - span.low < 2 * Integer{drawing_.progress_of(field).count};
    for (int tries = 0;
         tries < kRandomTries && is_crowded && sorted_by_[field].empty() &&
         drawing_.manners[field].arrangement == Arrangement::random && used.contains(key(property, field, value));
         ++tries)
        value = between(drawing_.random, span);
    for (const Integer start : {value, span.low}) {
        Integer free = start;
        std::vector<Integer*> passed;
        for (auto entry = used.find(key(property, field, free)); entry != used.end();
             entry = used.find(key(property, field, free))) {
            drawing_.estimator.spend();
            free = *passed.emplace_back(&entry->second);
        }
        for (Integer* next : passed) *next = free;
        if (span.has(free)) return free;
    }
    drawing_.estimator.blame(&property.source);
    drawing_.is_dead_end = true;
    return std::nullopt;
}

std::optional<Number> UsedValues::least_in_order(Id field) const {
    const ParsedInput& input = drawing_.input;
    for (const Id id : sorted_by_[field]) {
        const Property& property = drawing_.format.properties[id];
        const Id outer = drawing_.format.scopes[property.loop].parent;
        const RowRange rows = input.rows_in(property.scope, outer, input.rows[outer].count - 1);
        if (rows.size() < 2 || drawing_.format.fields[field].scope != property.scope) continue;
        const RowEvaluator previous(input, property.scope, rows.last - 2);
        for (const Expression& column : property.columns) {
            if (column.field == field) return previous.value(column);
            if (drawing_.format.fields[column.field].moment > drawing_.format.fields[field].moment) break;
            const RowEvaluator current(input, property.scope, rows.last - 1);
            if (drawing_.constraints[column.field].words ? previous.token(column) != current.token(column)
                                                         : !(previous.value(column) == current.value(column)))
                break;
        }
    }
    return std::nullopt;
}

}  // namespace judge::input
