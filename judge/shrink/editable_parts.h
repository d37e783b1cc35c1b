#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "shrink/columns.h"

namespace judge {

/// Items in a row: lines, rounds or tokens, or else the characters of a token.
struct Sequence {
    std::span<const std::string_view> items = {};
    std::string_view characters = {};
    Count count = {};  ///< How their number follows from the dimension's size.
};

struct Label {
    std::string_view token;
    std::int64_t first;  ///< 0 or 1.
};

/// A number in the input with all that it counts and labels; or one sequence that nothing counts.
struct Dimension {
    std::string_view number = {};
    std::size_t size = 0;
    bool may_be_empty = false;
    std::vector<Sequence> sequences = {};
    std::vector<Label> labels = {};
};

/// What happens to the labels when things are removed.
enum class Relabel {
    none,
    close_gap,  ///< Those of removed things go to a neighbour, and later ones move down: right for positions.
    contract,   ///< Those within a removed item merge, and all are renumbered: right for trees and permutations.
};

/// Removes the things from `first` to before `last` from every sequence, and keeps the number true.
std::vector<Edit> removal(const Dimension& dimension, std::size_t first, std::size_t last, Relabel relabel);

/// A number that counts nothing, or a string.
struct Cell {
    std::string_view token;
    const Column* column;
};

/// What can be changed in one input. It holds views of its text.
struct EditableParts {
    std::vector<Dimension> dimensions;  ///< In the order of the text, so an outer one comes before those inside it.
    std::vector<Cell> numbers;
    std::vector<Cell> strings;
};

EditableParts editable_parts_of(const Columns& columns, const ShapeMatch& matched);

}  // namespace judge
