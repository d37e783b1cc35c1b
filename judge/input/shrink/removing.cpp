#include <algorithm>
#include <cstdint>
#include <vector>

#include "input/core/properties.h"
#include "input/shrink/shrink_state.h"

namespace judge {
namespace {

/// Returns null once the dimension has gone. An edit to a dimension changes only the indices of later ones.
const Dimension* dimension_at(const ShrinkState& state, std::size_t index) {
    return index < state.editable().dimensions.size() ? &state.editable().dimensions[index] : nullptr;
}

bool remove_range(ShrinkState& state, const Dimension& dimension, std::size_t first, std::size_t last) {
    if (last - first == dimension.size && dimension.number.empty()) return false;
    if (state.attempt(removal(state.parsed(), dimension, first, last, Relabel::none))) return true;
    return !dimension.labels.empty() &&
           (state.attempt(removal(state.parsed(), dimension, first, last, Relabel::close_gap)) ||
            state.attempt(removal(state.parsed(), dimension, first, last, Relabel::renumber)));
}

/// In a square, the row that can go need not be the column that can.
bool remove_row_and_column(ShrinkState& state, const Dimension& dimension) {
    constexpr std::size_t kLargestSquare = 8;
    std::size_t sequences = 0;
    for (const Sequences& some : dimension.sequences) sequences += some.rows.size();
    if (dimension.size < 2 || dimension.size > kLargestSquare || sequences != dimension.size + 1) return false;
    Dimension columns = dimension;
    Sequences rows = dimension.sequences.front();
    rows.rows.last = ++columns.sequences.front().rows.first;
    for (std::size_t row = 0; row < dimension.size; ++row) {
        for (std::size_t column = 0; column < dimension.size; ++column) {
            EditedText text = removal(state.parsed(), columns, column, column + 1, Relabel::none);
            remove_things(state.parsed(), dimension, rows, {row, row + 1}, text);
            if (state.attempt(std::move(text))) return true;
        }
    }
    return false;
}

/// A bracket goes together with its partner.
bool remove_brackets(ShrinkState& state, const Dimension& dimension) {
    const Sequences& words = dimension.sequences.front();
    if (words.word == input::kNone) return false;
    const std::string_view word = state.parsed().token(words.word, words.rows.first);
    std::vector<std::size_t> opened;
    for (std::size_t at = 0; at < word.size(); ++at) {
        if (contains(input::kOpeningBrackets, word.substr(at, 1))) opened.push_back(at);
        if (!contains(input::kClosingBrackets, word.substr(at, 1)) || opened.empty()) continue;
        EditedText text(state.parsed().text);
        text.remove(word.substr(opened.back(), 1));
        text.remove(word.substr(at, 1));
        opened.pop_back();
        if (!dimension.number.empty())
            text.replace(dimension.number, std::to_string(dimension.size - 2 * dimension.size / word.size()));
        if (state.attempt(std::move(text))) return true;
    }
    return false;
}

/// Lowers a number that counts nothing by bisection. It is for when the labels below it cannot be renumbered.
void halve(ShrinkState& state, std::size_t index) {
    for (std::size_t step = dimension_at(state, index)->size / 2; step > 0 && dimension_at(state, index) != nullptr;) {
        const Dimension& range = *dimension_at(state, index);
        EditedText text(state.parsed().text);
        if (step < range.size) text.replace(range.number, std::to_string(range.size - step));
        if (!text.is_changed() || !state.attempt(std::move(text))) step /= 2;
    }
}

void thin_out(ShrinkState& state, std::size_t index, std::size_t effort) {
    constexpr std::size_t kLargestBareRange = 64;
    const auto size = [&] { return dimension_at(state, index) != nullptr ? dimension_at(state, index)->size : 0; };
    if (const Dimension& whole = *dimension_at(state, index); whole.sequences.empty()) {
        // The number only gives the range of labels, which may be far larger than the input.
        state.attempt(removal(state.parsed(), whole, 0, 0, Relabel::renumber));
        if (effort < kUsualEffort) return;
        if (size() > kLargestBareRange) return halve(state, index);
    }
    try_in_chunks(size, effort, [&](std::size_t first, std::size_t last) {
        remove_range(state, *dimension_at(state, index), first, last);
    });
    if (effort < kUsualEffort) return;
    if (size() > 0) remove_row_and_column(state, *dimension_at(state, index));
    while (size() > 1 && size() <= effort && !dimension_at(state, index)->sequences.empty() &&
           remove_brackets(state, *dimension_at(state, index))) {
    }
    // Some things only go in twos, such as the lines of a round that was not recognised.
    for (std::size_t last = size(); last > 1 && size() > 2 && size() <= effort / 4; last = std::min(last - 1, size())) {
        remove_range(state, *dimension_at(state, index), last - 2, last);
    }
}

}  // namespace

void try_in_chunks(const std::function<std::size_t()>& size, std::size_t effort,
                   const std::function<void(std::size_t, std::size_t)>& remove) {
    for (std::size_t chunk = (size() + 1) / 2; chunk > 0 && size() / chunk <= effort;
         chunk = chunk == 1 ? 0 : (std::min(chunk, size()) + 1) / 2) {
        // This goes from the back, so that what is left to try keeps its place.
        for (std::size_t last = size(); last > 0; last = std::min(last - std::min(chunk, last), size()))
            remove(last - std::min(chunk, last), last);
    }
}

void remove_pieces(ShrinkState& state, std::size_t effort) {
    for (std::size_t index = 0; index < state.editable().dimensions.size() && index < effort * effort; ++index)
        thin_out(state, index, effort);
}

void remove_with_any_number(ShrinkState& state) {
    constexpr std::size_t kMostNumbers = 6;
    constexpr std::size_t kMostNumbersSeen = 1000;
    constexpr std::size_t kMostPieces = 100;
    const auto remove_one = [&](const Dimension& dimension) {
        if (dimension.size > kMostPieces || dimension.sequences.empty()) return false;
        const input::ParsedInput& parsed = state.parsed();
        const auto numbers = first_numbers(parsed, state.editable().values, kMostNumbersSeen);
        const Sequences& pieces = dimension.sequences.front();
        for (std::size_t last = dimension.size; last > 0; --last) {
            const std::string_view piece = Sequence(parsed, pieces, pieces.rows.first).text(last - 1, last);
            std::size_t tried = 0;
            for (const auto& [field, row] : numbers) {
                const std::string_view token = parsed.token(field, row);
                const std::int64_t value = input::integer_in(token).value_or(0);
                if (piece.empty() || token.end() > piece.begin() || tried == kMostNumbers) break;
                if (value < 2) continue;
                ++tried;
                EditedText text(parsed.text);
                text.remove(piece);
                text.replace(token, std::to_string(value - 1));
                if (state.attempt(std::move(text))) return true;
            }
        }
        return false;
    };
    for (std::size_t index = 0; index < std::min(state.editable().dimensions.size(), kMostPieces);) {
        if (!remove_one(state.editable().dimensions[index])) ++index;
    }
}

}  // namespace judge
