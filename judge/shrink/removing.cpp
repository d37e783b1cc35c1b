#include <algorithm>
#include <cstdint>
#include <vector>

#include "shrink/specimen.h"

namespace judge {
namespace {

/// Null once the dimension has gone. An edit to it moves only those after it.
const Dimension* dimension_at(const Specimen& specimen, std::size_t index) {
    return index < specimen.anatomy().dimensions.size() ? &specimen.anatomy().dimensions[index] : nullptr;
}

bool remove_range(Specimen& specimen, const Dimension& dimension, std::size_t first, std::size_t last) {
    if (last - first == dimension.size &&
        (dimension.number.empty() || !(dimension.may_be_empty || specimen.is_validated())))
        return false;
    if (specimen.attempt(removal(dimension, first, last, Relabel::none))) return true;
    return !dimension.labels.empty() && (specimen.attempt(removal(dimension, first, last, Relabel::close_gap)) ||
                                         specimen.attempt(removal(dimension, first, last, Relabel::contract)));
}

/// In a square, the row that can go need not be the column that can.
bool remove_row_and_column(Specimen& specimen, const Dimension& dimension) {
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
            if (specimen.attempt(std::move(edits))) return true;
        }
    }
    return false;
}

void thin_out(Specimen& specimen, std::size_t index, std::size_t effort) {
    constexpr std::size_t kLargestBareRange = 64;
    const auto size = [&] {
        return dimension_at(specimen, index) != nullptr ? dimension_at(specimen, index)->size : 0;
    };
    if (const Dimension& whole = *dimension_at(specimen, index); whole.sequences.empty()) {
        // It only gives the range of labels, which may be far larger than the input.
        specimen.attempt(removal(whole, 0, 0, Relabel::contract));
        if (size() > kLargestBareRange) return;
    }
    for (std::size_t chunk = (size() + 1) / 2; chunk > 0 && size() / chunk <= effort;
         chunk = chunk == 1 ? 0 : (std::min(chunk, size()) + 1) / 2) {
        // From the back, so that what is left to try keeps its place.
        for (std::size_t last = size(); last > 0; last = std::min(last - std::min(chunk, last), size())) {
            remove_range(specimen, *dimension_at(specimen, index), last - std::min(chunk, last), last);
        }
    }
    if (size() > 0) remove_row_and_column(specimen, *dimension_at(specimen, index));
    // Some things only go in twos: brackets, or the lines of a round that was not recognised.
    for (std::size_t last = size(); last > 1 && size() > 2 && size() <= effort / 4; last = std::min(last - 1, size())) {
        remove_range(specimen, *dimension_at(specimen, index), last - 2, last);
    }
}

}  // namespace

void remove_pieces(Specimen& specimen, std::size_t effort) {
    for (std::size_t index = 0; index < specimen.anatomy().dimensions.size() && index < effort * effort; ++index)
        thin_out(specimen, index, effort);
}

void remove_with_any_number(Specimen& specimen) {
    constexpr std::size_t kMostNumbers = 6;
    constexpr std::size_t kMostPieces = 100;
    const auto remove_one = [&](const Dimension& dimension) {
        for (std::size_t last = dimension.size; last > 0 && dimension.size <= kMostPieces; --last) {
            const std::vector<Edit> edits = removal(dimension, last - 1, last, Relabel::none);
            std::size_t tried = 0;
            for (const Cell& cell : specimen.anatomy().numbers) {
                const std::int64_t value = *integer_in(cell.token);
                if (cell.token.end() > edits.front().place.begin() || tried == kMostNumbers) break;
                if (value < 2) continue;
                ++tried;
                if (specimen.attempt({edits.front(), {cell.token, std::to_string(value - 1)}})) return true;
            }
        }
        return false;
    };
    for (std::size_t index = 0; index < std::min(specimen.anatomy().dimensions.size(), kMostPieces);) {
        if (!remove_one(specimen.anatomy().dimensions[index])) ++index;
    }
}

}  // namespace judge
