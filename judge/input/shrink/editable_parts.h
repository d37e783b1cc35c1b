#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "input/token_lines.h"

namespace judge {

/// Items in a row: the rows of a list or repeat, or else the characters of a word. There is one such sequence in each
/// of some rows of the scope around it, as a grid has one for its width in each of its lines.
struct Sequences {
    input::Id loop = input::kNone;
    input::Id word = input::kNone;
    input::RowRange rows = {};
    /// This says how many items each has, in terms of the dimension's number. It is null if nothing counts them.
    const input::Expression* count = nullptr;
};

/// Some rows of a field. Of their values, those below `first` label nothing.
struct Labels {
    input::Id field;
    input::RowRange rows;
    std::int64_t first;  ///< This is 0 or 1.
};

/// A number in the input with all that it counts and labels; or one sequence that nothing counts.
struct Dimension {
    std::string_view number = {};
    input::Id field = input::kNone;
    std::size_t size = 0;
    std::vector<Sequences> sequences = {};
    std::vector<Labels> labels = {};
};

/// The edges of one list or repeat, whose ends are labels.
struct Graph {
    const input::Property* property;
    std::size_t vertices;  ///< This and `edges` are indices of dimensions. For a tree they are the same.
    std::size_t edges;
    input::RowRange rows;
    bool is_simple = false;
};

/// A field whose tokens count nothing.
struct ValueField {
    input::Id field;
    /// A list of any tokens may have numbers among its words.
    enum class Holds { numbers, words, either } holds;

    bool is_number(std::string_view token) const {
        return holds == Holds::numbers || (holds == Holds::either && input::integer_in(token));
    }
};

/// A token of a ValueField.
struct Cell {
    std::string_view token;
    input::Id field;
};

/// What can be changed in one input, in memory that does not grow with the input. It holds views of the input's text.
struct EditableParts {
    /// Only this many dimensions are kept, and later ones come in as earlier ones are removed. There would be no time
    /// to try them all anyway.
    static constexpr std::size_t kMostDimensions = 8192;

    /// These are in the order of the text, so an outer one comes before those inside it.
    std::vector<Dimension> dimensions;
    std::vector<Graph> graphs;
    std::vector<ValueField> values;
};

EditableParts editable_parts_of(const input::ParsedInput& parsed);

/// Returns the field and row of the first `count` numbers among `values`, in the order of the text.
std::vector<std::pair<input::Id, std::size_t>> first_numbers(const input::ParsedInput& parsed,
                                                             const std::vector<ValueField>& values, std::size_t count);

/// Calls `visit(token, index, first)` for each label of a dimension. The index is from 0.
template <typename Visit>
void for_each_label(const input::ParsedInput& parsed, const Dimension& dimension, const Visit& visit) {
    for (const auto& [field, rows, first] : dimension.labels) {
        for (std::size_t row = rows.first; row < rows.last; ++row) {
            const std::string_view token = parsed.token(field, row);
            if (const std::int64_t value = input::integer_in(token).value_or(-1); value >= first)
                visit(token, value - first, first);
        }
    }
}

}  // namespace judge
