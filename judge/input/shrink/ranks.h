#pragma once

#include <cstdint>
#include <vector>

#include "input/core/packed_list.h"

namespace judge {

/// The place of each of some numbers among the distinct ones, in rising order. None may be negative.
class Ranks {
public:
    explicit Ranks(const input::PackedList<std::int64_t>& numbers);

    std::int64_t distinct() const { return distinct_; }
    std::int64_t of(std::int64_t number) const;

private:
    /// Only one of the two lists is filled: `by_number_` if the numbers are dense, else `sorted_`.
    std::vector<std::uint32_t> by_number_;
    std::vector<std::int64_t> sorted_;
    std::int64_t distinct_ = 0;
};

}  // namespace judge
