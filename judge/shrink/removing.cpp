#include <algorithm>
#include <cstdint>
#include <vector>

#include "shrink/shrink_state.h"

namespace judge {
namespace {

/// Null once the dimension has gone. An edit to it moves only those after it.
const Dimension* dimension_at(const ShrinkState& state, std::size_t index) {
    return index < state.editable().dimensions.size() ? &state.editable().dimensions[index] : nullptr;
}

bool remove_range(ShrinkState& state, const Dimension& dimension, std::size_t first, std::size_t last) {
    if (last - first == dimension.size &&
        (dimension.number.empty() || !(dimension.may_be_empty || state.is_validated())))
        return false;
    if (state.attempt(removal(dimension, first, last, Relabel::none))) return true;
    return !dimension.labels.empty() && (state.attempt(removal(dimension, first, last, Relabel::close_gap)) ||
                                         state.attempt(removal(dimension, first, last, Relabel::contract)));
}

/// In a square, the row that can go need not be the column that can.
bool remove_row_and_column(ShrinkState& state, const Dimension& dimension) {
    constexpr std::size_t kLargestSquare = 8;
    if (dimension.size < 2 || dimension.size > kLargestSquare || dimension.sequences.size() != dimension.size + 1)
        return false;
    const Dimension rows{.size = dimension.size, .sequences = {dimension.sequences.front()}};
    Dimension columns = dimension;
    columns.sequences.erase(columns.sequences.begin());
    for (std::size_t row = 0; row < dimension.size; ++row) {
        for (std::size_t column = 0; column < dimension.size; ++column) {
            std::vector<Edit> edits = removal(columns, column, column + 1, Relabel::none);
            for (const Edit& edit : removal(rows, row, row + 1, Relabel::none)) edits.push_back(edit);
            if (state.attempt(std::move(edits))) return true;
        }
    }
    return false;
}

void thin_out(ShrinkState& state, std::size_t index, std::size_t effort) {
    constexpr std::size_t kLargestBareRange = 64;
    const auto size = [&] { return dimension_at(state, index) != nullptr ? dimension_at(state, index)->size : 0; };
    if (const Dimension& whole = *dimension_at(state, index); whole.sequences.empty()) {
        // It only gives the range of labels, which may be far larger than the input.
        state.attempt(removal(whole, 0, 0, Relabel::contract));
        if (size() > kLargestBareRange) return;
    }
    for (std::size_t chunk = (size() + 1) / 2; chunk > 0 && size() / chunk <= effort;
         chunk = chunk == 1 ? 0 : (std::min(chunk, size()) + 1) / 2) {
        // From the back, so that what is left to try keeps its place.
        for (std::size_t last = size(); last > 0; last = std::min(last - std::min(chunk, last), size())) {
            remove_range(state, *dimension_at(state, index), last - std::min(chunk, last), last);
        }
    }
    if (size() > 0) remove_row_and_column(state, *dimension_at(state, index));
    // Some things only go in twos: brackets, or the lines of a round that was not recognised.
    for (std::size_t last = size(); last > 1 && size() > 2 && size() <= effort / 4; last = std::min(last - 1, size())) {
        remove_range(state, *dimension_at(state, index), last - 2, last);
    }
}

}  // namespace

void remove_pieces(ShrinkState& state, std::size_t effort) {
    for (std::size_t index = 0; index < state.editable().dimensions.size() && index < effort * effort; ++index)
        thin_out(state, index, effort);
}

void remove_with_any_number(ShrinkState& state) {
    constexpr std::size_t kMostNumbers = 6;
    constexpr std::size_t kMostPieces = 100;
    const auto remove_one = [&](const Dimension& dimension) {
        for (std::size_t last = dimension.size; last > 0 && dimension.size <= kMostPieces; --last) {
            const std::vector<Edit> edits = removal(dimension, last - 1, last, Relabel::none);
            std::size_t tried = 0;
            for (const Cell& cell : state.editable().numbers) {
                const std::int64_t value = *integer_in(cell.token);
                if (cell.token.end() > edits.front().place.begin() || tried == kMostNumbers) break;
                if (value < 2) continue;
                ++tried;
                if (state.attempt({edits.front(), {cell.token, std::to_string(value - 1)}})) return true;
            }
        }
        return false;
    };
    for (std::size_t index = 0; index < std::min(state.editable().dimensions.size(), kMostPieces);) {
        if (!remove_one(state.editable().dimensions[index])) ++index;
    }
}

}  // namespace judge
