#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>

#include "shrink/shape.h"

namespace judge {

/// The tokens that have one meaning: a field of a part's lines, or all of their lists.
struct ColumnName {
    std::size_t part;
    std::size_t column;
    std::string tag;

    auto operator<=>(const ColumnName&) const = default;
};

/// What the first input showed of a column.
struct Column {
    bool is_count = false;
    bool is_value = false;  ///< It holds numbers that count nothing, so they may be lowered.
    std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
    std::int64_t highest = std::numeric_limits<std::int64_t>::min();
    bool had_zero = false;  ///< Or a negative number.
    /// Its numbers are labels, from `first_label` on, of as many things as this number says.
    std::optional<TokenPosition> range = {};
    int first_label = 1;
    char plainest = '\0';  ///< The character that others in its strings may be turned into.
};

using Columns = std::map<ColumnName, Column>;

ColumnName column_at(const ShapeMatch& matched, std::size_t line, std::size_t token);

Columns learn_columns(const ShapeMatch& matched);

/// Whether every label is within its range.
bool labels_fit(const Columns& columns, const ShapeMatch& matched);

}  // namespace judge
