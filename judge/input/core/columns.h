#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "input/core/number.h"
#include "input/core/packed_list.h"

namespace judge::input {

/// The values of one name in a list or repeat: numbers in units of their finest digit, and words by their order.
using Column = PackedList<Integer>;

Column column_of_words(std::size_t count, const std::function<std::string_view(std::size_t)>& word_at);

/// Negative, zero or positive.
int compare_rows(const std::vector<Column>& columns, std::size_t one, std::size_t other);

/// Finds the rows that are equal in all columns, which must outlive it.
class EqualRows {
public:
    explicit EqualRows(const std::vector<Column>& columns);

    /// Of the rows that were asked about, this one too, the first that is equal to it.
    std::size_t first_like(std::size_t row);

private:
    void make_room(std::size_t rows);
    std::uint32_t& slot_of(std::size_t row);

    const std::vector<Column>& columns_;
    std::vector<std::uint32_t> table_;
    unsigned bits_ = 1;
    std::size_t distinct_ = 0;
};

}  // namespace judge::input
