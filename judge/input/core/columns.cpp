#include "input/core/columns.h"

#include <algorithm>
#include <utility>

namespace judge::input {
namespace {

constexpr std::uint32_t kFreeSlot = ~0U;

}  // namespace

Column column_of_words(std::size_t count, const std::function<std::string_view(std::size_t)>& word_at) {
    // The start of a word is read as a number, and so only longer words need sorting.
    constexpr std::size_t kLongestStart = 11;
    std::vector<std::string_view> long_words;
    std::size_t start = 0;
    for (std::size_t row = 0; row < count; ++row) {
        const std::string_view word = word_at(row);
        start = std::max(start, std::min(word.size(), kLongestStart));
        if (word.size() > kLongestStart) long_words.push_back(word);
    }
    std::sort(long_words.begin(), long_words.end());
    Column column;
    for (std::size_t row = 0; row < count; ++row) {
        const std::string_view word = word_at(row);
        Integer value = 0;
        for (std::size_t at = 0; at < start; ++at)
            value = value * 257 + (at < word.size() ? static_cast<unsigned char>(word[at]) + 1 : 0);
        value *= long_words.size() + 1;
        if (word.size() > kLongestStart)
            value += std::upper_bound(long_words.begin(), long_words.end(), word) - long_words.begin();
        column.push_back(value);
    }
    return column;
}

int compare_rows(const std::vector<Column>& columns, std::size_t one, std::size_t other) {
    for (const Column& column : columns) {
        const Integer left = column[one];
        const Integer right = column[other];
        if (left != right) return left < right ? -1 : 1;
    }
    return 0;
}

EqualRows::EqualRows(const std::vector<Column>& columns) : columns_(columns) {
    // Where a great many rows fit into an input they are short, and then few of them differ.
    constexpr std::size_t kRowsAtFirst = std::size_t{1} << 16U;
    make_room(std::min(columns.front().size(), kRowsAtFirst));
}

void EqualRows::make_room(std::size_t rows) {
    while ((std::size_t{1} << bits_) < 2 * rows) ++bits_;
    const std::vector<std::uint32_t> old =
        std::exchange(table_, std::vector<std::uint32_t>(std::size_t{1} << bits_, kFreeSlot));
    for (const std::uint32_t row : old) {
        if (row != kFreeSlot) slot_of(row) = row;
    }
}

std::uint32_t& EqualRows::slot_of(std::size_t row) {
    std::uint64_t hash = 0;
    for (const Column& column : columns_) {
        const Integer value = column[row];
        for (const Integer half : {value, value >> 64U}) {
            hash = (hash ^ static_cast<std::uint64_t>(half)) * 0xBF58476D1CE4E5B9U;
            hash ^= hash >> 29U;
        }
    }
    std::size_t slot = hash >> (64 - bits_);
    while (table_[slot] != kFreeSlot && compare_rows(columns_, table_[slot], row) != 0)
        slot = (slot + 1) & (table_.size() - 1);
    return table_[slot];
}

std::size_t EqualRows::first_like(std::size_t row) {
    if (2 * distinct_ > table_.size()) make_room(columns_.front().size());
    std::uint32_t& slot = slot_of(row);
    if (slot == kFreeSlot) {
        slot = static_cast<std::uint32_t>(row);
        ++distinct_;
    }
    return slot;
}

}  // namespace judge::input
