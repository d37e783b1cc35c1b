#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace judge::input {

/// A list of integers that takes a byte or two for each where neighbours are close, as places in a text are. The
/// difference of any two must fit their type.
template <typename Value>
class PackedList {
public:
    std::size_t size() const { return packed_ + latest_.size(); }
    bool empty() const { return size() == 0; }
    Value back() const { return (*this)[size() - 1]; }

    Value operator[](std::size_t at) const {
        if (at >= packed_) return latest_[at - packed_];
        const Block& block = blocks_[at / kBlock];
        const std::size_t start = block.start * kBlock + at % kBlock;
        Value excess = 0;
        for (std::size_t byte = block.width; byte-- > 0;) excess = excess * 256 + bytes_[start + byte * kBlock];
        return block.least + excess;
    }

    /// How many are at most `value`. The list must be sorted.
    std::size_t count_up_to(Value value) const {
        std::size_t low = 0;
        for (std::size_t high = size(); low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            if (value < (*this)[middle]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    void push_back(Value value) {
        if (latest_.size() == kMostUnpacked) pack();
        latest_.push_back(value);
    }

    /// Drops all but the first `count`, if there are more.
    void truncate(std::size_t count) {
        if (count >= packed_) return latest_.resize(std::min(count - packed_, latest_.size()));
        const std::size_t block = count / kBlock;
        latest_.clear();
        for (std::size_t at = block * kBlock; at < count; ++at) latest_.push_back((*this)[at]);
        bytes_.resize(blocks_[block].start * kBlock);
        blocks_.resize(block);
        packed_ = block * kBlock;
    }

private:
    static constexpr std::size_t kBlock = 64;
    static constexpr std::size_t kMostUnpacked = 64 * kBlock;

    /// Each of its values exceeds the least by a number of `width` bytes. All their lowest bytes come first.
    struct Block {
        Value least;
        std::uint32_t start;  ///< In `bytes_`, in units of kBlock.
        std::uint8_t width;
    };

    void pack() {
        for (std::size_t first = 0; first < latest_.size(); first += kBlock) {
            const Value* const values = &latest_[first];
            Block block{values[0], static_cast<std::uint32_t>(bytes_.size() / kBlock), 0};
            Value most = values[0];
            for (std::size_t at = 0; at < kBlock; ++at) {
                block.least = std::min(block.least, values[at]);
                most = std::max(most, values[at]);
            }
            for (Value range = most - block.least; range > 0; range /= 256, ++block.width) {
                bytes_.resize(bytes_.size() + kBlock);
                std::uint8_t* const bytes = &bytes_[bytes_.size() - kBlock];
                for (std::size_t at = 0; at < kBlock; ++at)
                    bytes[at] = static_cast<std::uint8_t>((values[at] - block.least) >> (8 * block.width));
            }
            blocks_.push_back(block);
        }
        packed_ += latest_.size();
        latest_.clear();
    }

    std::size_t packed_ = 0;
    std::vector<Block> blocks_;
    std::vector<std::uint8_t> bytes_;
    std::vector<Value> latest_;  ///< Those after the packed ones. A short list has no others.
};

}  // namespace judge::input
