#include "shrink/columns.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>
#include <span>

#include "base/text.h"
#include "shrink/extents.h"

namespace judge {
namespace {

/// A column's tokens in one line.
struct Stretch {
    std::size_t line;
    std::span<const std::string_view> tokens;
};

std::map<ColumnName, std::vector<Stretch>> stretches_of(const ShapeMatch& matched) {
    std::map<ColumnName, std::vector<Stretch>> all;
    for (std::size_t line = 0; line < matched.input.size(); ++line) {
        const std::size_t fields = matched.shape[matched.lines[line].part].fields;
        for (std::size_t i = 0; i < std::min(matched.input[line].size(), fields + 1); ++i) {
            all[column_at(matched, line, i)].push_back(
                {line, i < fields ? matched.input[line].subspan(i, 1) : matched.input[line].subspan(i)});
        }
    }
    return all;
}

/// How unlikely it is that labels drawn at random would stay as far below the top of their range, as a logarithm for
/// each range; nothing if one is outside. Values that merely are small give a large figure.
std::optional<double> slack_below(TokenPosition range, int first_label, bool is_own_list,
                                  const std::vector<Stretch>& stretches, const ShapeMatch& matched) {
    struct Sample {
        double size = 0;
        double highest = 0;
    };
    std::map<const char*, Sample> samples;
    for (const auto& [line, tokens] : stretches) {
        const std::string_view number = matched.token(line, range);
        const std::int64_t count = integer_in(number).value_or(0);
        for (const std::string_view token : tokens) {
            const std::int64_t label = integer_in(token).value_or(-1);
            if (label < first_label || label - first_label >= count) return std::nullopt;
            Sample& sample = samples[number.begin()];
            sample = {sample.size + 1, std::max(sample.highest, static_cast<double>(label - first_label + 1) /
                                                                    static_cast<double>(count))};
        }
    }
    double slack = 0;
    // Labels outside the counted list itself are often not uniform, as the left ends of intervals are not.
    for (const auto& [where, sample] : samples)
        slack -= (is_own_list ? sample.size : std::sqrt(sample.size)) * std::log(sample.highest);
    return slack / static_cast<double>(samples.size());
}

class ColumnLearner {
public:
    explicit ColumnLearner(const ShapeMatch& matched) : shape_(matched.shape), matched_(matched) {
        for (const Part& part : shape_) {
            if (part.extent.count) counts_.insert(part.extent.count->number);
            for (const Extent& length : part.lengths) {
                if (length.count) counts_.insert(length.count->number);
            }
        }
    }

    Columns run() {
        Columns columns;
        for (const auto& [name, stretches] : stretches_of(matched_)) {
            Column& column = columns[name] = describe(name, stretches);
            if (column.is_value) find_range(name, stretches, column);
        }
        // A number of vertices is no label of an edge.
        for (const auto& [name, column] : Columns(columns)) {
            const auto bound =
                column.range ? columns.find({column.range->part, column.range->token, ""}) : columns.end();
            if (bound != columns.end()) bound->second.range.reset();
        }
        // Where one column has a label 0, those that share its range start there too.
        for (const auto& [name, column] : columns) {
            for (auto& [other_name, other] : columns) {
                if (!column.range || column.first_label != 0 || other.range != column.range) continue;
                other.first_label = fits_from_zero_.contains(other_name) ? 0 : other.first_label;
                other.had_zero = other.first_label == 0;
            }
        }
        return columns;
    }

private:
    Column describe(const ColumnName& name, const std::vector<Stretch>& stretches) const {
        const Part& part = shape_[name.part];
        const Extent length = name.column < part.lengths.size() ? part.lengths[name.column] : Extent();
        Column column{.is_count = counts_.contains({name.part, name.column})};
        std::array<std::size_t, 128> frequency{};
        bool has_number = false;
        bool has_text = length.count.has_value();
        for (const Stretch& stretch : stretches) {
            for (const std::string_view token : stretch.tokens) {
                const std::optional<std::int64_t> number = integer_in(token);
                has_number = has_number || number;
                has_text = has_text || !number;
                column.lowest = std::min(column.lowest, number.value_or(column.lowest));
                column.highest = std::max(column.highest, number.value_or(column.highest));
                column.had_zero = column.had_zero || number.value_or(1) <= 0;
                for (const char byte : token) ++frequency.at((byte & 0x80) != 0 ? 0 : static_cast<std::size_t>(byte));
            }
        }
        const bool is_string = has_text && (length.count || (length.is_free && part.fields > 0));
        column.is_value = has_number && !is_string && !column.is_count && !(part.is_tagged && name.column == 0);
        if (is_string) {
            const auto lowest = static_cast<char>(
                std::ranges::find_if(frequency, [](std::size_t count) { return count > 0; }) - frequency.begin());
            column.plainest = is_letter(lowest) || is_digit(lowest)
                                  ? lowest
                                  : static_cast<char>(std::ranges::max_element(frequency) - frequency.begin());
        }
        return column;
    }

    /// Of the nearest line that has any, takes the range that the values fill best.
    void find_range(const ColumnName& name, const std::vector<Stretch>& stretches, Column& column) {
        constexpr double kMostSlack = 5;
        const Part& part = shape_[name.part];
        std::vector<TokenPosition> numbers = numbers_above(matched_, stretches.front().line);
        std::erase_if(numbers, [&](const TokenPosition& number) { return number.token >= shape_[number.part].fields; });
        for (std::size_t i = 0; i < part.fields && name.column < part.fields; ++i) {
            if (counts_.contains({name.part, i})) numbers.push_back({name.part, i});
        }
        std::optional<double> least;
        for (const TokenPosition& number : numbers) {
            const auto is_counted = [&](const Part& by) {
                return by.extent.count && by.extent.count->number == number && by.extent.count->is_plain();
            };
            const bool counts_rows =
                name.part > 0 && shape_[name.part - 1].repeats() && is_counted(shape_[name.part - 1]);
            if (column.range && number.part < column.range->part) continue;
            const int first_label = column.had_zero ? 0 : 1;
            std::optional<double> slack =
                slack_below(number, first_label, is_counted(part) || counts_rows, stretches, matched_);
            // A number that counts nothing else is there for some reason, and heeding it costs little.
            if (slack && !counts_.contains(number) && number.token == 0) slack = std::min(*slack, kMostSlack);
            if (!slack || *slack > kMostSlack || (least && *least <= *slack)) continue;
            least = slack;
            column.range = number;
            column.first_label = first_label;
        }
        if (column.range && slack_below(*column.range, 0, false, stretches, matched_)) fits_from_zero_.insert(name);
    }

    const Shape& shape_;
    const ShapeMatch& matched_;
    std::set<TokenPosition> counts_;
    std::set<ColumnName> fits_from_zero_;
};

}  // namespace

ColumnName column_at(const ShapeMatch& matched, std::size_t line, std::size_t token) {
    const std::size_t part = matched.lines[line].part;
    return {part, matched.shape[part].column_of(token),
            std::string(matched.shape[part].is_tagged ? matched.input[line][0] : "")};
}

Columns learn_columns(const ShapeMatch& matched) {
    return ColumnLearner(matched).run();
}

bool labels_fit(const Columns& columns, const ShapeMatch& matched) {
    return std::ranges::all_of(stretches_of(matched), [&](const auto& entry) {
        const auto column = columns.find(entry.first);
        return column == columns.end() || !column->second.range ||
               slack_below(*column->second.range, column->second.first_label, false, entry.second, matched);
    });
}

}  // namespace judge
