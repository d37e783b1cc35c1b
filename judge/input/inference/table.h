#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/core/number.h"

namespace judge::input {

/// A token, or one character of a word.
struct TableCell {
    std::string_view place;  ///< In the input's text, while that lives.
    std::string text;
    Integer value;  ///< In units of the field's finest digit. Of a word or character, only equality counts.

    /// Takes the other's contents, and stays in its place.
    void set(const TableCell& other) {
        text = other.text;
        value = other.value;
    }
};

/// One grid, list or set of pairs in an input. It has at least one cell, and all its rows are equally long.
struct Table {
    std::vector<std::vector<TableCell>> rows;
    /// If the values are labels, they run from `first_label` through as many as `labels` says.
    Integer first_label = 0;
    Integer labels = 0;
};

/// Something that statements often promise of a table, and that no rule of a format can say.
struct TraitKind {
    const char* text;  ///< {} stands for the names.
    /// It is kept throughout if samples would have it by chance less often than this. So the figure is higher for what
    /// statements promise often, and lower for what people like to draw anyway.
    double telling_chance;
    /// `model` is the first such table in the samples.
    bool (*holds)(const Table& table, const Table& model);
    /// Changes cells so that it is likely to hold. May be null.
    void (*mend)(Table& table, const Table& model) = nullptr;
};

const std::vector<TraitKind>& grid_traits();
/// A list is one row.
const std::vector<TraitKind>& list_traits();
/// Each row has two labels.
const std::vector<TraitKind>& edge_traits();
/// Each row has two numbers.
const std::vector<TraitKind>& point_traits();

}  // namespace judge::input
