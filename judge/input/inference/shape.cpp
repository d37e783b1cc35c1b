#include "input/inference/shape.h"

#include <cstdint>

namespace judge::input {
namespace {

/// So many lines of each part are recorded, chosen or not.
constexpr std::size_t kFirstLines = 64;
constexpr std::size_t kLongRepeat = 1000;

}  // namespace

bool ShapeMatch::sees(std::size_t part, std::size_t other) const {
    for (std::size_t repeat = 0; repeat < other; ++repeat) {
        if (other < shape[repeat].end && shape[repeat].end <= part) return false;
    }
    return other <= part && !shape[other].repeats();
}

std::string_view ShapeMatch::token(const Line& line, TokenPosition position) const {
    if (!sees(line.part, position.part)) return "";
    const TokenLines::Line all = input[line.latest.at(position.part)];
    return position.token < all.size() ? all[position.token] : "";
}

std::optional<std::size_t> size_by(const Count& count, std::string_view token) {
    const std::int64_t value = integer_in(token).value_or(-1);
    if (value < 0 || value > (1L << 40) || value * count.factor + count.offset < 0) return std::nullopt;
    return static_cast<std::size_t>(value * count.factor + count.offset);
}

std::optional<std::size_t> Matcher::match(std::size_t first, std::size_t last, std::size_t line) {
    for (std::size_t part = first; part < last; part = std::max(part + 1, shape_[part].end)) {
        ++steps;
        if (shape_[part].repeats()) {
            const std::optional<std::size_t> next = repeat(part, line);
            if (!next) return std::nullopt;
            line = *next;
            continue;
        }
        if (line > end_) return std::nullopt;
        latest.at(part) = line;
        if (matched_ != nullptr) record(part, line);
        ++line;
    }
    return line;
}

std::size_t Matcher::next_chosen(std::size_t line) {
    if (samples_.are_read_whole()) return line;
    const std::vector<Offset>& chosen = samples_.chosen;
    while (chosen_ < chosen.size() && chosen[chosen_] < line) ++chosen_;
    return chosen_ < chosen.size() ? chosen[chosen_] : kNone;
}

void Matcher::record(std::size_t part, std::size_t line) {
    std::vector<ShapeMatch::Line>& lines = matched_->lines[part];
    if (lines.size() >= kFirstLines && next_chosen(line) != line) return;
    lines.push_back({static_cast<Offset>(line), part, {}});
    std::ranges::transform(latest, lines.back().latest.begin(), [](std::size_t at) { return static_cast<Offset>(at); });
}

std::size_t Matcher::times_to_skip(std::size_t part, std::size_t line, std::size_t left) {
    if (left < kLongRepeat) return 0;
    const std::size_t length = shape_[part].end - part - 1;
    for (std::size_t inner = part + 1; inner <= part + length; ++inner) {
        if (shape_[inner].repeats()) return 0;
    }
    if (matched_ == nullptr) return left - 1;
    return matched_->lines[part + 1].size() < kFirstLines ? 0 : std::min(left - 1, (next_chosen(line) - line) / length);
}

std::optional<std::size_t> Matcher::repeat(std::size_t part, std::size_t line) {
    const Part& own = shape_[part];
    std::optional<std::size_t> times;
    if (const std::optional<Count>& count = own.extent.count) {
        const TokenLines::Line header = samples_.lines[latest.at(count->number.part)];
        if (header.size() != shape_[count->number.part].fields) return std::nullopt;
        times = size_by(*count, header[count->number.token]);
        if (!times || line + *times > end_ + 1) return std::nullopt;
    }
    if (matched_ == nullptr && own.end == part + 2)
        return times ? line + *times : std::max(line + own.tail, end_) - own.tail;

    for (std::size_t done = 0; times ? done < *times : line + own.tail < end_; ++done) {
        const std::size_t length = own.end - part - 1;
        const std::size_t skipped =
            times_to_skip(part, line, times ? *times - done : (end_ - line - own.tail) / length);
        done += skipped;
        const std::optional<std::size_t> next = match(part + 1, own.end, line + skipped * length);
        if (!next) return std::nullopt;
        line = *next;
    }
    return line;
}

std::optional<ShapeMatch> match_shape(const Shape& shape, const Samples& samples) {
    ShapeMatch matched{shape, samples.lines};
    for (const auto& [first, last] : samples.each) {
        const std::optional<std::size_t> end = Matcher(samples, last, shape, &matched).match(0, shape.size(), first);
        if (!end || *end < last) return std::nullopt;
    }
    for (std::size_t index = 0; index < shape.size(); ++index) {
        const Part& part = shape[index];
        for (const ShapeMatch::Line& line : matched.lines[index]) {
            const auto holds = [&](const Extent& extent, std::size_t size) {
                return !extent.count || size_by(*extent.count, matched.token(line, extent.count->number)) == size;
            };
            const TokenLines::Line tokens = matched.tokens(line);
            if (!holds(part.extent, tokens.size())) return std::nullopt;
            for (std::size_t i = 0; i < std::min(tokens.size(), part.lengths.size()); ++i) {
                if (!holds(part.lengths[i], tokens[i].size())) return std::nullopt;
            }
        }
    }
    return matched;
}

}  // namespace judge::input
