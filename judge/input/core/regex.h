#pragma once

#include <bitset>
#include <cstddef>
#include <string_view>
#include <vector>

namespace judge::input {

using ByteSet = std::bitset<256>;

/// A regular expression as a tree.
struct Regex {
    static constexpr std::size_t kEndless = static_cast<std::size_t>(-1);
    enum class Kind { byte, sequence, either, repeated };

    Kind kind = Kind::sequence;
    std::vector<Regex> parts = {};
    ByteSet bytes = {};
    std::size_t least = 0;
    std::size_t most = 0;
};

/// Throws std::invalid_argument with the cause.
Regex parse_regex(std::string_view text);

}  // namespace judge::input
