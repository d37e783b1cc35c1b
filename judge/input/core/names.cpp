#include "input/core/names.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace judge::input {
namespace {

constexpr std::size_t kMostFields = 1000;

bool have_same_count(const Scope& one, const Scope& other) {
    if (!one.count || !other.count) return false;
    const std::optional<Linear> left = as_linear(*one.count);
    const std::optional<Linear> right = as_linear(*other.count);
    if (left && right)
        return left->field == right->field && left->factor == right->factor && left->offset == right->offset;
    return fields_in(*one.count) == fields_in(*other.count) && text_of(*one.count) == text_of(*other.count);
}

/// How a row of `from` picks one of `scope`; nothing if it does not.
std::optional<std::vector<Pairing>> path_to(const Format& format, Id scope, Id from) {
    if (format.is_within(from, scope)) return std::vector<Pairing>();
    std::optional<std::vector<Pairing>> path = path_to(format, format.scopes[scope].parent, from);
    if (!path) return std::nullopt;
    Id outermost = kNone;
    for (Id loop = from; !format.is_within(scope, loop); loop = format.scopes[loop].parent) {
        const auto is_used = [&](const Pairing& step) { return step.follows == loop; };
        if (have_same_count(format.scopes[loop], format.scopes[scope]) &&
            std::none_of(path->begin(), path->end(), is_used))
            outermost = loop;
    }
    if (outermost == kNone) return std::nullopt;
    path->push_back({scope, outermost});
    return path;
}

/// Where names are looked up from.
struct Viewpoint {
    Id scope;
    Id before = kNone;  ///< Only earlier moments count.
    Id anchor = kNone;  ///< A field that stands for its name, though another be as near.
};

/// The nearest field of that name in the scopes around, else the latest in a list of the same count. Of several sums in
/// one scope, it is that over the same rows as the anchor.
std::optional<Expression> field_seen_from(const Format& format, const std::string& name, const Viewpoint& from) {
    std::optional<Expression> best;
    const auto rank = [&](const Expression& found) {
        const Field& field = format.fields[found.field];
        return std::tuple(found.field == from.anchor, found.path.empty(), field.scope,
                          from.anchor != kNone && field.summed == format.fields[from.anchor].summed, field.moment);
    };
    for (Id id = 0; id < format.fields.size(); ++id) {
        const Field& field = format.fields[id];
        if (field.name != name || field.moment >= from.before) continue;
        const std::optional<std::vector<Pairing>> path = path_to(format, field.scope, from.scope);
        if (!path) continue;
        const bool is_decimal =
            field.kind == Field::Kind::decimal || (field.kind == Field::Kind::sum && field.term.is_decimal);
        Expression found{Expression::Kind::field, {}, id, {}, *path, name, is_decimal};
        if (!best || rank(found) > rank(*best)) best = std::move(found);
    }
    return best;
}

std::optional<Expression> resolved_from(const Format& format, const Expression& expression, const Viewpoint& from) {
    if (expression.kind == Expression::Kind::name) return field_seen_from(format, expression.name, from);
    if (expression.operands.empty()) return expression;
    std::vector<Expression> operands;
    for (const Expression& operand : expression.operands) {
        std::optional<Expression> resolved = resolved_from(format, operand, from);
        if (!resolved) return std::nullopt;
        operands.push_back(std::move(*resolved));
    }
    return combined(expression.kind, std::move(operands));
}

void require_number(const Format& format, const Expression& expression, std::size_t line) {
    for_each_leaf(expression, [&](const Expression& leaf) {
        if (leaf.kind == Expression::Kind::quoted) throw FormatFault(line, "a quoted word stands where a number must");
        if (leaf.is_constant() && !leaf.value.is_defined()) throw FormatFault(line, "this arithmetic has no value");
        if (leaf.is_field() && format.fields[leaf.field].kind == Field::Kind::word)
            throw FormatFault(line, leaf.name + " is a word, and stands where a number must");
    });
}

Expression named(std::string name) {
    return {Expression::Kind::name, {}, kNone, {}, {}, std::move(name)};
}

Expression summed(Format& format, const Expression& term, const std::string& name, std::size_t line) {
    const auto has_name = [&](const Field& field) { return field.name == name; };
    if (std::any_of(format.fields.begin(), format.fields.end(), has_name)) return named(name);
    const std::vector<Resolved> places = resolve_everywhere(format, {term}, line);
    if (places.empty()) throw FormatFault(line, name + " mixes lists of different counts");
    const auto stands_once = [&](const Resolved& place) { return format.loop_of(place.scope) == kNone; };
    if (std::all_of(places.begin(), places.end(), stands_once)) return term;
    for (const Resolved& place : places) {
        if (stands_once(place)) throw FormatFault(line, name + " is meant both in a repeat and outside; use two names");
        if (place.moment >= format.scopes[place.scope].closing)
            throw FormatFault(line, name + " uses a name that comes after its list");
        require_number(format, place.expressions.front(), line);
        if (format.fields.size() > kMostFields) throw FormatFault(line, "the format has too many sums");
        const Id loop = format.loop_of(place.scope);
        Field sum{name, Field::Kind::sum, format.scopes[loop].parent, format.scopes[loop].closing, loop};
        sum.summed = place.scope;
        sum.term = place.expressions.front();
        format.scopes[place.scope].sums.push_back(format.fields.size());
        format.scopes[sum.scope].fields.push_back(format.fields.size());
        format.fields.push_back(std::move(sum));
    }
    return named(name);
}

Expression counted_in(Format& format, const Expression& call, std::size_t line) {
    const Expression& sought = call.operands.back();
    const bool is_character = sought.kind == Expression::Kind::quoted && sought.name.size() == 1;
    if (call.operands.size() != 2 || !(is_character || (sought.is_constant() && !sought.is_decimal)))
        throw FormatFault(line, R"(count takes a name and one ASCII character or an integer, as in count(s, "S"))");
    const std::string name = "occurs(" + text_of(call.operands.front()) + ", " + text_of(sought) + ')';
    for (const Id token : fields_named(format, call.operands.front(), line)) {
        if (format.fields[token].kind != (is_character ? Field::Kind::word : Field::Kind::integer))
            throw FormatFault(line, "count takes a character for a word, and a number for an integer");
        if (format.fields.size() > kMostFields) throw FormatFault(line, "the format has too many counts");
        const Id measure = measure_of(format, token, Field::Kind::occurrences, name);
        format.fields[measure].term = is_character ? constant(sought.name.front()) : sought;
    }
    return call.name == "occurs" ? named(name) : summed(format, named(name), text_of(call), line);
}

/// With a name in place of each call.
Expression without_calls(Format& format, Expression expression, std::size_t line) {
    if (expression.kind == Expression::Kind::name) fields_named(format, expression, line);
    if (expression.kind != Expression::Kind::call) {
        for (Expression& operand : expression.operands) operand = without_calls(format, operand, line);
        return expression;
    }
    const std::string& function = expression.name;
    if (function == "count" || function == "occurs") return counted_in(format, expression, line);
    if (function != "sum" && function != "length" && function != "decimals") {
        throw FormatFault(line, function +
                                    " is no function; those of numbers are min, max, abs, sum, count, occurs, length "
                                    "and decimals");
    }
    if (expression.operands.size() != 1) throw FormatFault(line, function + " takes one value");
    const std::string name = text_of(expression);
    if (function == "sum") return summed(format, without_calls(format, expression.operands.front(), line), name, line);
    for (const Id token : fields_named(format, expression.operands.front(), line))
        measure_of(format, token, function == "length" ? Field::Kind::length : Field::Kind::decimals, name);
    return named(name);
}

}  // namespace

std::vector<Id> fields_named(const Format& format, const Expression& name, std::size_t line) {
    if (name.kind != Expression::Kind::name) throw FormatFault(line, "expected a name, found " + text_of(name));
    std::vector<Id> fields;
    std::set<std::string> others;
    for (Id id = 0; id < format.fields.size(); ++id) {
        const std::string& own = format.fields[id].name;
        if (own == name.name) fields.push_back(id);
        if (!own.empty() && own.find('(') == std::string::npos) others.insert(own);
    }
    if (!fields.empty()) return fields;
    std::string known;
    for (const std::string& other : others) known += (known.empty() ? "; it has " : ", ") + other;
    throw FormatFault(line, "the layout has no name " + name.name + known);
}

Id measure_of(Format& format, Id token, Field::Kind kind, const std::string& name) {
    for (const Id measure : format.fields[token].measures) {
        if (format.fields[measure].name == name) return measure;
    }
    const Id id = format.fields.size();
    format.fields.push_back({name, kind, format.fields[token].scope, format.fields[token].moment, token});
    format.fields[token].measures.push_back(id);
    format.scopes[format.fields[id].scope].fields.push_back(id);
    return id;
}

std::vector<Resolved> resolve_everywhere(Format& format, std::vector<Expression> expressions, std::size_t line) {
    // Fields by their moment, latest first: that list is read when the others are known.
    std::set<std::pair<Id, Id>, std::greater<>> anchors;
    for (Expression& expression : expressions) {
        expression = without_calls(format, expression, line);
        for_each_leaf(expression, [&](const Expression& leaf) {
            if (leaf.kind != Expression::Kind::name) return;
            for (const Id id : fields_named(format, leaf, line)) anchors.emplace(format.fields[id].moment, id);
        });
    }
    if (anchors.empty()) throw FormatFault(line, "this rule has no name of the layout in it");
    std::vector<Resolved> places;
    std::set<std::vector<Id>> seen;
    for (const auto& [moment, anchor] : anchors) {
        const Id scope = format.fields[anchor].scope;
        Resolved place{{}, scope, 0};
        std::vector<Id> used;
        for (const Expression& expression : expressions) {
            const std::optional<Expression> resolved = resolved_from(format, expression, {scope, kNone, anchor});
            if (!resolved) break;
            // A word may stand alone, for rules on words.
            if (!resolved->is_field()) require_number(format, *resolved, line);
            for (const Id id : fields_in(place.expressions.emplace_back(*resolved))) {
                used.push_back(id);
                place.moment = std::max(place.moment, format.fields[id].moment);
            }
        }
        if (place.expressions.size() == expressions.size() && seen.insert(used).second) places.push_back(place);
    }
    return places;
}

Expression resolve_count(Format& format, const Expression& expression, Id loop) {
    const std::size_t line = format.scopes[loop].line;
    const Expression with_names = without_calls(format, expression, line);
    const std::optional<Expression> count =
        resolved_from(format, with_names, {format.scopes[loop].parent, format.scopes[loop].opening});
    if (!count)
        throw FormatFault(line, "the count " + text_of(expression) + " has a name with no single value before it");
    require_number(format, *count, line);
    if (count->is_decimal) throw FormatFault(line, "the count " + text_of(expression) + " is no integer");
    return *count;
}

}  // namespace judge::input
