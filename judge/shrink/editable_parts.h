#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "input/core/parsed_input.h"

namespace judge {

/// Items in a row: the rows of a list or repeat, or else the characters of a word.
struct Sequence {
    input::Id scope = input::kNone;
    std::size_t group = 0;
    input::RowRange rows = {};
    std::string_view characters = {};
    /// How many there are, in terms of the dimension's number. Null if nothing counts them.
    const input::Expression* count = nullptr;
    std::size_t row = 0;  ///< That of `count_scope` in which the count is worked out.
    input::Id count_scope = input::kNone;

    std::size_t size() const { return scope == input::kNone ? characters.size() : rows.size(); }
};

struct Label {
    std::string_view token;
    std::int64_t first;  ///< 0 or 1.
};

/// A number in the input with all that it counts and labels; or one sequence that nothing counts.
struct Dimension {
    std::string_view number = {};
    input::Id field = input::kNone;
    std::size_t size = 0;
    std::vector<Sequence> sequences = {};
    std::vector<Label> labels = {};
};

/// The edges of one list or repeat, whose ends are labels.
struct Graph {
    const input::Property* property;
    std::size_t vertices;  ///< The places of two dimensions, which are the same for a tree.
    std::size_t edges;
    Sequence rows;
    bool is_simple = false;
};

/// A number that counts nothing, or a word.
struct Cell {
    std::string_view token;
    input::Id field;
};

/// What can be changed in one input. It holds views of its text.
struct EditableParts {
    std::vector<Dimension> dimensions;  ///< In the order of the text, so an outer one comes before those inside it.
    std::vector<Graph> graphs;
    std::vector<Cell> numbers;
    std::vector<Cell> strings;
};

EditableParts editable_parts_of(const input::ParsedInput& parsed);

}  // namespace judge
