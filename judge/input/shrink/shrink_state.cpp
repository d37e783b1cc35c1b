#include "input/shrink/shrink_state.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/interrupt.h"

namespace judge {
namespace {

/// Returns the field's lowest character if that is a letter or digit. Otherwise it returns the dot of an empty cell if
/// the field has one, or else its most common character.
char plainest_character(const input::ParsedInput& parsed, input::Id field) {
    std::array<std::size_t, 128> frequency{};
    for (std::size_t row = 0; row < parsed.tokens[field].size(); ++row) {
        for (const char byte : parsed.token(field, row))
            frequency.at(static_cast<std::size_t>(byte & 0x7F)) += (byte & 0x80) == 0 ? 1 : 0;
    }
    const auto lowest =
        std::ranges::find_if(frequency, [](std::size_t count) { return count > 0; }) - frequency.begin();
    if (lowest == std::ssize(frequency)) return 'a';
    if (is_letter(static_cast<int>(lowest)) || is_digit(static_cast<int>(lowest))) return static_cast<char>(lowest);
    return static_cast<char>(frequency['.'] > 0 ? '.' : std::ranges::max_element(frequency) - frequency.begin());
}

}  // namespace

void throw_if_out_of_time(const Oracle& oracle) {
    throw_if_interrupted();
    if (!oracle.has_time()) throw OutOfTime();
}

ShrinkState::ShrinkState(std::string& text, input::FormatFile format, input::ReadOptions options, const Oracle& oracle,
                         std::unordered_set<std::size_t>& tried)
    : best_(text), format_(std::move(format)), options_(options), oracle_(oracle), tried_(tried) {
    throw_if_out_of_time();
    std::optional<input::ParsedInput> parsed = format_.parse(text, options);
    if (!parsed) return;
    parsed_ = std::make_unique<input::ParsedInput>(std::move(*parsed));
    editable_ = editable_parts_of(*parsed_);
    tried_.insert(std::hash<std::string>()(text));
    const std::vector<input::Field>& fields = format_.format().fields;
    for (input::Id id = 0; id < fields.size(); ++id)
        plainest_.push_back(fields[id].kind == input::Field::Kind::word ? plainest_character(*parsed_, id) : '\0');
    least_sizes_.resize(fields.size());
    for (const input::Comparison& rule : format_.format().comparisons) {
        if (!options.checks_rules || rule.relation > input::Comparison::Relation::at_most) continue;
        const auto raise = [&](std::int64_t& least, const input::Number& bound) {
            const input::Integer size =
                rule.relation == input::Comparison::Relation::less ? bound.floor() + 1 : bound.ceiling();
            least = static_cast<std::int64_t>(std::clamp<input::Integer>(size, least, INT64_MAX));
        };
        if (rule.left.is_constant() && rule.right.is_field())
            raise(least_sizes_[rule.right.field].first, rule.left.value);
        if (rule.right.is_constant() && rule.left.is_field())
            raise(least_sizes_[rule.left.field].second, -rule.right.value);
    }
}

std::int64_t ShrinkState::least_size(const Cell& cell) const {
    constexpr std::size_t kSeveral = 3;
    const input::Format& format = format_.format();
    const input::Scope& scope = format.scopes[format.fields[cell.field].scope];
    const auto is_edge = [&](input::Id property) { return format.properties[property].is_graph(); };
    const bool is_row_of_several =
        scope.kind == input::Scope::Kind::repeat && scope.children.empty() && scope.fields.size() >= kSeveral;
    if (!lowers_rows_ && is_row_of_several && std::ranges::none_of(scope.properties, is_edge)) return INT64_MAX;
    return cell.token.starts_with('-') ? least_sizes_[cell.field].second : least_sizes_[cell.field].first;
}

std::unique_ptr<input::ParsedInput> ShrinkState::read_or_mend(std::string text) const {
    auto parsed = std::make_unique<input::ParsedInput>(format_.format(), std::move(text));
    if (!misfit_in_reading(*parsed, options_)) return parsed;
    const auto is_equation = [](const input::Comparison& rule) {
        return rule.relation == input::Comparison::Relation::equal;
    };
    if (!options_.checks_rules || std::ranges::none_of(format_.format().comparisons, is_equation)) return nullptr;
    // The input may be large, so each reading is freed as early as possible.
    text = std::move(std::exchange(parsed, nullptr)->text);
    std::optional<input::ParsedInput> laid_out = format_.parse(std::move(text), {options_.spacing, false});
    if (!laid_out) return nullptr;
    EditedText mended = mended_equations(*laid_out);
    if (!mended.is_changed()) return nullptr;
    parsed = std::make_unique<input::ParsedInput>(format_.format(), std::move(mended).text());
    laid_out.reset();
    // A number that grew with each step could keep shrinking from ever ending.
    return parsed->text.size() > best_.size() || misfit_in_reading(*parsed, options_) ? nullptr : std::move(parsed);
}

bool ShrinkState::attempt(EditedText edits) {
    throw_if_out_of_time();
    std::string text = std::move(edits).text();
    if (options_.spacing != input::Spacing::any) text = input::tidied(std::move(text));
    if (tried_.contains(std::hash<std::string>()(text))) return false;
    std::unique_ptr<input::ParsedInput> parsed = read_or_mend(std::move(text));
    if (!parsed || !tried_.insert(std::hash<std::string>()(parsed->text)).second) return false;
    throw_if_out_of_time();
    if (!oracle_.still_fails(parsed->text)) return false;

    parsed_ = std::move(parsed);
    best_ = parsed_->text;
    editable_ = editable_parts_of(*parsed_);
    ++improvements_;
    return true;
}

}  // namespace judge
