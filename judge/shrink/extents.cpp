#include "shrink/extents.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

double bits_for(std::size_t size) {
    return std::log2(static_cast<double>(size) + 1) * (size > kWidestHeader ? 2 : 1);
}

class ExtentFinder {
public:
    ExtentFinder(Shape& shape, const ShapeMatch& matched, Guess guess)
        : shape_(shape), input_(matched.input), matched_(matched), bold_(guess == Guess::bold) {
        for (const Part& part : shape) {
            if (part.repeats() && part.extent.count) used_.insert(part.extent.count->number);
        }
    }

    double run() {
        std::vector<std::vector<std::size_t>> lines(shape_.size());
        for (std::size_t line = 0; line < input_.size(); ++line) lines[matched_.lines[line].part].push_back(line);
        for (std::size_t part = 0; part < shape_.size(); ++part) {
            lines_ = std::move(lines[part]);
            if (lines_.empty()) continue;
            explain_width(part);
            explain_lengths(part);
        }
        return bits_;
    }

private:
    using Measure = std::function<std::size_t(std::size_t line)>;

    bool fits(const Count& count, const Measure& size) const {
        return std::ranges::all_of(
            lines_, [&](std::size_t line) { return size_by(count, matched_.token(line, count.number)) == size(line); });
    }

    bool varies(const Measure& size) const {
        return std::ranges::any_of(lines_, [&](std::size_t line) { return size(line) != size(lines_.front()); });
    }

    std::size_t largest(const Measure& size) const { return size(std::ranges::max(lines_, {}, size)); }

    /// A small size that never varies may equal a number by chance, so it takes more to believe in an odd relation,
    /// or in one with a number that counts something else already.
    std::optional<Count> find_count(std::size_t part, const Measure& size, const std::vector<TokenPosition>& numbers,
                                    bool is_text) {
        const bool is_row = part > 0 && shape_[part - 1].end == part + 1;
        const bool telling = bold_ || varies(size) || largest(size) > (is_row && !is_text ? kWidestHeader : 3);
        const auto fitting = [&](int offset, int factor, bool used) -> std::optional<Count> {
            for (const TokenPosition& number : numbers) {
                if (used_.contains(number) == used && fits({number, offset, factor}, size))
                    return Count{number, offset, factor};
            }
            return std::nullopt;
        };
        std::optional<Count> count = largest(size) > 1 || bold_ ? fitting(0, 1, false) : std::nullopt;
        if (!count && (telling || ((!is_row || is_text) && largest(size) > 1))) count = fitting(0, 1, true);
        const std::optional<Count> of_rows = is_row ? shape_[part - 1].extent.count : std::nullopt;
        if (!count && of_rows && of_rows->is_plain() && largest(size) > 3 && fits(*of_rows, size))
            count = of_rows;  // A square.
        for (const auto& [offset, factor] : {std::pair(-1, 1), {1, 1}, {0, 2}}) {
            for (const bool used : {false, true}) {
                if (!count && telling) count = fitting(offset, factor, used);
            }
        }
        if (count) used_.insert(count->number);
        return count;
    }

    void charge(const std::optional<Count>& count, const Measure& size) {
        if (count && (varies(size) || size(lines_.front()) > 3)) {
            bits_ += count->is_plain() ? 0.5 : 2.5;
        } else if (!varies(size)) {
            bits_ += bits_for(size(lines_.front()));
        } else {
            for (const std::size_t line : lines_) bits_ += bits_for(size(line));
        }
    }

    /// Few different first tokens, each with a width of its own, that do not look like the numbers beside them.
    bool has_tags(bool widths_vary) const {
        constexpr std::size_t kMostTags = 5;
        std::map<std::string_view, std::size_t> widths;
        std::int64_t highest = 0;
        for (const std::size_t line : lines_) {
            const auto tokens = input_[line];
            if (tokens.empty() || tokens.size() > kWidestHeader) return false;
            if (widths.try_emplace(tokens[0], tokens.size()).first->second != tokens.size() ||
                widths.size() > kMostTags)
                return false;
            highest = std::max(highest, integer_in(tokens.back()).value_or(0));
        }
        const std::optional<std::int64_t> tag = integer_in(widths.rbegin()->first);
        if (widths_vary) return lines_.size() > widths.size() && tag.value_or(0) < 10;
        return widths.size() > 1 && widths.begin()->second > 1 && lines_.size() > 2 * widths.size() &&
               (!tag || (*tag < 10 && highest > 2 * *tag));
    }

    void explain_width(std::size_t index) {
        Part& part = shape_[index];
        const Measure width = [&](std::size_t line) { return input_[line].size(); };
        const auto is_wordy = [&](std::size_t line) {
            return input_[line].empty() || !is_digit(input_[line][0].back());
        };
        if (varies(is_wordy)) bits_ += static_cast<double>(lines_.size());
        const bool is_header =
            std::ranges::any_of(used_, [&](const TokenPosition& number) { return number.part == index; });
        if (is_header) return charge({}, width);

        part.fields = 0;
        part.extent.count = find_count(index, width, numbers_above(matched_, lines_.front()), false);
        // As in "3 10 20 30". Queries such as "1 x" and "2 l r" look the same, and shrink as well if they are read so.
        for (std::size_t fields = 1;
             fields < 4 && !part.extent.count && (bold_ || varies(width) || largest(width) > fields + 2); ++fields) {
            for (std::size_t token = 0; token < fields && !part.extent.count; ++token) {
                const Count own{{index, token}, static_cast<int>(fields)};
                if (fits(own, width) && (bold_ || largest(width) > 4 || !has_tags(varies(width)))) {
                    part.extent.count = own;
                    part.fields = fields;
                }
            }
        }
        if (!part.extent.count) {
            const bool is_list = largest(width) > kWidestHeader;
            part.extent.is_free = is_list && (lines_.size() == 1 || varies(width));
            part.fields = is_list ? 0 : largest(width);
            part.is_tagged = has_tags(varies(width));
        }
        if (part.is_tagged) {
            bits_ += 4;
        } else {
            charge(part.extent.count, width);
        }
    }

    void explain_lengths(std::size_t index) {
        constexpr std::size_t kLongestKeyword = 10;
        Part& part = shape_[index];
        part.lengths.assign(part.fields + 1, {});
        for (std::size_t field = part.is_tagged ? 1 : 0; field < part.fields; ++field) {
            const auto token = [&](std::size_t line) { return field < input_[line].size() ? input_[line][field] : ""; };
            const Measure length = [&](std::size_t line) { return token(line).size(); };
            const bool is_text = std::ranges::any_of(
                lines_, [&](std::size_t line) { return length(line) > 0 && !integer_in(token(line)); });
            // Digits may be a string too, if they stand alone and there are enough of them.
            if (!is_text && (part.fields > 1 || lines_.size() * largest(length) < 4 || largest(length) < 3)) continue;
            std::vector<TokenPosition> numbers = numbers_above(matched_, lines_.front());
            for (std::size_t before = field; before-- > 0;) numbers.insert(numbers.begin(), {index, before});
            Extent& extent = part.lengths[field];
            extent.count = find_count(index, length, numbers, is_text);
            if (extent.count && !is_text && !extent.count->is_plain()) extent.count.reset();
            const auto is_decimal = [&](std::size_t line) {
                return token(line).find_first_not_of("-0123456789") == token(line).find('.') &&
                       contains(token(line), ".") && is_digit(token(line).back());
            };
            extent.is_free = !extent.count && is_text && largest(length) > kLongestKeyword &&
                             (lines_.size() < 3 || varies(length)) && std::ranges::none_of(lines_, is_decimal);
            if (is_text) charge(extent.count, length);
        }
    }

    Shape& shape_;
    const TokenLines& input_;
    const ShapeMatch& matched_;
    bool bold_;
    std::set<TokenPosition> used_;
    std::vector<std::size_t> lines_;  ///< Those of the part in hand.
    double bits_ = 0;
};

}  // namespace

double explain_extents(Shape& shape, const ShapeMatch& matched, Guess guess) {
    return ExtentFinder(shape, matched, guess).run();
}

std::vector<TokenPosition> numbers_above(const ShapeMatch& matched, std::size_t line) {
    std::vector<TokenPosition> numbers;
    for (line = matched.lines[line].before; line != ShapeMatch::kNone; line = matched.lines[line].before) {
        for (std::size_t i = 0; i < matched.input[line].size() && matched.input[line].size() <= kWidestHeader; ++i) {
            if (integer_in(matched.input[line][i])) numbers.push_back({matched.lines[line].part, i});
        }
    }
    return numbers;
}

}  // namespace judge
