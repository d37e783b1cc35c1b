#include "input/inference/samples.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <utility>

#include "base/text.h"

namespace judge::input {
namespace {

std::string in_one_text(const std::vector<std::string_view>& inputs, std::vector<Samples::Lines>& each) {
    std::size_t size = 0;
    for (const std::string_view input : inputs) size += input.size() + 2;
    std::string text;
    text.reserve(size);
    for (std::string_view input : inputs) {
        while (!input.empty() && is_space(input.back())) input.remove_suffix(1);
        const std::size_t first = each.empty() ? 0 : each.back().last + 1;
        each.push_back(
            {first, input.empty() ? first : first + static_cast<std::size_t>(std::ranges::count(input, '\n')) + 1});
        text.append(input).append(input.empty() ? "\n" : "\n\n");
    }
    return text;
}

/// Remembers how the lines of each width have begun and ended, so that a rare kind of line is not overlooked.
class LineKinds {
public:
    bool is_new(const TokenLines::Line& line) {
        Seen& seen = by_width_.at(std::min(line.size(), by_width_.size() - 1));
        const std::string_view first = line.empty() ? " " : line.front();
        const bool has_new_start = add(seen.first_bytes, static_cast<unsigned char>(first.front()));
        const bool has_new_end = add(seen.last_bytes, static_cast<unsigned char>(first.back()));
        return add(seen.lengths, std::min(first.size(), seen.lengths.size() - 1)) || has_new_start || has_new_end;
    }

private:
    /// Of the first token.
    struct Seen {
        std::bitset<256> first_bytes;
        std::bitset<256> last_bytes;
        std::bitset<256> lengths;
    };

    static bool add(std::bitset<256>& set, std::size_t member) {
        const bool was_there = set[member];
        set.set(member);
        return !was_there;
    }

    std::array<Seen, 64> by_width_{};
};

/// The first and last lines, the first of each kind, and some from all over.
std::vector<Offset> chosen_lines(const TokenLines& lines) {
    constexpr std::size_t kMostReadWhole = 30'000;
    constexpr std::size_t kAtEachEnd = 2000;
    constexpr std::size_t kSpread = 8000;
    if (lines.size() <= kMostReadWhole) return {};
    std::vector<Offset> chosen;
    LineKinds kinds;
    for (Offset line = 0; line < lines.size(); ++line) {
        // Steps of the golden ratio fall into line with no period of the input.
        const bool is_drawn = std::uint64_t{static_cast<Offset>(line * 0x9E3779B9U)} * lines.size() >> 32U < kSpread;
        if (kinds.is_new(lines[line]) || is_drawn || line < kAtEachEnd || line + kAtEachEnd >= lines.size())
            chosen.push_back(line);
    }
    return chosen;
}

}  // namespace

Samples::Samples(const std::vector<std::string_view>& inputs, Checkpoint between_steps)
    : checkpoint(std::move(between_steps)), text(in_one_text(inputs, each)), chosen(chosen_lines(lines)) {}

}  // namespace judge::input
