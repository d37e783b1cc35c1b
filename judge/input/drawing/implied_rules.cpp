#include "input/drawing/implied_rules.h"

#include <algorithm>
#include <utility>

#include "input/core/properties.h"
#include "input/core/vertices.h"

namespace judge::input {
namespace {

/// How many different values a field can take in a list or repeat.
std::optional<Expression> choices_for(const Format& format, const std::vector<FieldRules>& fields, Id field, Id loop) {
    if (fields[field].words) {
        const std::optional<std::size_t> count = fields[field].word_count;
        return count ? std::optional(constant(*count)) : std::nullopt;
    }
    const std::optional<Expression> low = bound_throughout(format, field, loop, false);
    const std::optional<Expression> high = bound_throughout(format, field, loop, true);
    if (!low || !high || format.fields[field].kind == Field::Kind::decimal) return std::nullopt;
    return *high - (*low - constant(1));
}

void add_those_of(const Property& property, const Format& format, const std::vector<FieldRules>& fields,
                  std::vector<Comparison>& rules) {
    using Kind = Property::Kind;
    using Relation = Comparison::Relation;
    const Expression count = format.count_of(property.loop);
    const auto add = [&](const Expression& left, Relation relation, const Expression& right) {
        rules.push_back({left, relation, right, format.scopes[property.loop].parent, property.source});
    };
    const Expression gaps = property.highest - property.lowest;
    if (property.needs_vertices()) add(gaps, property.kind == Kind::tree ? Relation::equal : Relation::at_most, count);
    if (property.kind == Kind::simple)
        add(count, Relation::at_most, combined(Expression::Kind::divide, {gaps * (gaps + constant(1)), constant(2)}));
    if (property.kind == Kind::permutation) {
        const Expression& value = property.columns.front();
        rules.push_back({constant(1), Relation::at_most, value, property.scope, property.source});
        rules.push_back({value, Relation::at_most, count, property.scope, property.source});
    }
    if (property.kind != Kind::distinct && property.kind != Kind::permutation) return;
    std::optional<Expression> tuples;
    for (const Expression& column : property.columns) {
        const std::optional<Expression> choices = choices_for(format, fields, column.field, property.loop);
        if (!choices) return;
        tuples = tuples ? *tuples * *choices : *choices;
    }
    add(count, Relation::at_most, *tuples);
}

}  // namespace

std::vector<Comparison> implied_rules(const Format& format, const std::vector<FieldRules>& fields) {
    using Relation = Comparison::Relation;
    std::vector<Comparison> rules;
    for (const Scope& scope : format.scopes) {
        if (!scope.count) continue;
        rules.push_back({constant(0),
                         Relation::at_most,
                         *scope.count,
                         scope.parent,
                         {"0 <= " + text_of(*scope.count), scope.line}});
    }
    for (const Property& property : format.properties) {
        if (property.scope == property.loop) add_those_of(property, format, fields, rules);
    }
    for (Id id = 0; id < format.fields.size(); ++id) {
        const Field& field = format.fields[id];
        if (field.kind != Field::Kind::word) continue;
        const Expression length = field_value(fields[id].length);
        const Source source{field.name, format.scopes[field.scope].line};
        Expression counted = constant(0);
        for (const Id measure : field.measures) {
            if (format.fields[measure].kind != Field::Kind::occurrences) continue;
            rules.push_back({field_value(measure), Relation::at_most, length - counted, field.scope, source});
            counted = std::move(counted) + field_value(measure);
        }
        const auto is_bracket = [](char byte) { return kOpeningBrackets.find(byte) != kClosingBrackets.find(byte); };
        if (!field.balanced || !std::ranges::all_of(fields[id].words->alphabet(), is_bracket)) continue;
        const auto add_even = [&](const Expression& size) {
            rules.push_back({combined(Expression::Kind::remainder, {size, constant(2)}), Relation::equal, constant(0),
                             format.fields[size.field].scope, *field.balanced});
        };
        add_even(length);
        for (const Comparison& rule : format.comparisons) {
            if (rule.relation != Relation::equal || !rule.left.is_field() || !rule.right.is_field()) continue;
            if (rule.left.field == length.field) add_even(field_value(rule.right.field));
            if (rule.right.field == length.field) add_even(field_value(rule.left.field));
        }
    }
    return rules;
}

Pattern pattern_for_any_word(const Format& format, Id word) {
    Regex regex = parse_regex(format.fields[word].balanced ? "[()]+" : "[a-z]+");
    for (const Id id : format.fields[word].measures) {
        const Field& measure = format.fields[id];
        if (measure.kind == Field::Kind::occurrences)
            regex.parts.front().bytes.set(static_cast<unsigned char>(measure.term.value.units));
    }
    return Pattern(regex);
}

}  // namespace judge::input
