#include "input/inference/shape.h"

#include <cstdint>
#include <span>

#include "base/text.h"

namespace judge::input {

namespace {

std::string in_one_text(const std::vector<std::string_view>& inputs, std::vector<Samples::Lines>& each) {
    std::string text;
    for (std::string_view input : inputs) {
        while (!input.empty() && is_space(input.back())) input.remove_suffix(1);
        const std::size_t first = each.empty() ? 0 : each.back().last + 1;
        each.push_back(
            {first, input.empty() ? first : first + static_cast<std::size_t>(std::ranges::count(input, '\n')) + 1});
        text.append(input).append(input.empty() ? "\n" : "\n\n");
    }
    return text;
}

}  // namespace

Samples::Samples(const std::vector<std::string_view>& inputs) : text(in_one_text(inputs, each)) {}

std::string_view ShapeMatch::token(std::size_t line, TokenPosition position) const {
    while (line != kNone && lines[line].part != position.part) line = lines[line].before;
    return line != kNone && position.token < input[line].size() ? input[line][position.token] : "";
}

std::optional<std::size_t> size_by(const Count& count, std::string_view token) {
    const std::int64_t value = integer_in(token).value_or(-1);
    if (value < 0 || value > (1L << 40) || value * count.factor + count.offset < 0) return std::nullopt;
    return static_cast<std::size_t>(value * count.factor + count.offset);
}

std::optional<std::size_t> Matcher::match(std::size_t first, std::size_t last, std::size_t line, std::size_t before) {
    for (std::size_t part = first; part < last; part = std::max(part + 1, shape_[part].end)) {
        ++steps;
        if (shape_[part].repeats()) {
            const std::optional<std::size_t> next = repeat(part, line, before);
            if (!next) return std::nullopt;
            line = *next;
            continue;
        }
        if (line > end_) return std::nullopt;
        if (matched_ != nullptr) matched_->lines.push_back({part, before});
        before = latest.at(part) = line++;
    }
    return line;
}

std::optional<std::size_t> Matcher::repeat(std::size_t part, std::size_t line, std::size_t before) {
    const Part& own = shape_[part];
    std::optional<std::size_t> times;
    if (const std::optional<Count>& count = own.extent.count) {
        const std::span<const std::string_view> header = input_[latest.at(count->number.part)];
        if (header.size() != shape_[count->number.part].fields) return std::nullopt;
        times = size_by(*count, header[count->number.token]);
        if (!times || line + *times > end_ + 1) return std::nullopt;
    }
    if (matched_ == nullptr && own.end == part + 2)
        return times ? line + *times : std::max(line + own.tail, end_) - own.tail;

    for (std::size_t done = 0; times ? done < *times : line + own.tail < end_; ++done) {
        const std::optional<std::size_t> next = match(part + 1, own.end, line, before);
        if (!next) return std::nullopt;
        line = *next;
    }
    return line;
}

std::optional<ShapeMatch> match_shape(const Shape& shape, const Samples& samples) {
    const TokenLines& input = samples.lines;
    ShapeMatch matched{shape, input};
    for (const auto& [first, last] : samples.each) {
        const std::optional<std::size_t> end = Matcher(input, last, shape, &matched).match(0, shape.size(), first);
        if (!end || *end < last) return std::nullopt;
        if (*end == last) matched.lines.push_back({kNone, kNone});
    }
    for (std::size_t line = 0; line < input.size(); ++line) {
        if (matched.lines[line].part == kNone) continue;
        const auto holds = [&](const Extent& extent, std::size_t size) {
            return !extent.count || size_by(*extent.count, matched.token(line, extent.count->number)) == size;
        };
        const Part& part = shape[matched.lines[line].part];
        if (!holds(part.extent, input[line].size())) return std::nullopt;
        for (std::size_t i = 0; i < std::min(input[line].size(), part.lengths.size()); ++i) {
            if (!holds(part.lengths[i], input[line][i].size())) return std::nullopt;
        }
    }
    return matched;
}

}  // namespace judge::input
