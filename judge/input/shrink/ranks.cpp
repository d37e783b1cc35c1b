#include "input/shrink/ranks.h"

#include <algorithm>
#include <utility>

namespace judge {

Ranks::Ranks(const input::PackedList<std::int64_t>& numbers) {
    std::size_t highest = 0;
    for (std::size_t at = 0; at < numbers.size(); ++at)
        highest = std::max(highest, static_cast<std::size_t>(numbers[at]));
    if (highest < 2 * numbers.size()) {
        by_number_.resize(highest + 1);
        for (std::size_t at = 0; at < numbers.size(); ++at) by_number_[static_cast<std::size_t>(numbers[at])] = 1;
        for (std::uint32_t& rank : by_number_) distinct_ += std::exchange(rank, static_cast<std::uint32_t>(distinct_));
        return;
    }
    sorted_.reserve(numbers.size());
    for (std::size_t at = 0; at < numbers.size(); ++at) sorted_.push_back(numbers[at]);
    std::ranges::sort(sorted_);
    sorted_.erase(std::ranges::unique(sorted_).begin(), sorted_.end());
    sorted_.shrink_to_fit();
    distinct_ = std::ssize(sorted_);
}

std::int64_t Ranks::of(std::int64_t number) const {
    if (sorted_.empty()) return by_number_[static_cast<std::size_t>(number)];
    return std::ranges::lower_bound(sorted_, number) - sorted_.begin();
}

}  // namespace judge
