#include "input/inference/extents.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.h"

namespace judge::input {
namespace {

/// For what no layout can say.
constexpr double kImpossibleBits = 1000;
constexpr double kFreeWidthBits = 6;

bool is_word(std::string_view token) {
    return !is_digit(token.back());
}

double bits_for(std::size_t size) {
    return std::log2(static_cast<double>(size) + 1) * (size > kWidestHeader ? 2 : 1);
}

class ExtentFinder {
public:
    ExtentFinder(Shape& shape, const ShapeMatch& matched, Reading reading)
        : shape_(shape), input_(matched.input), matched_(matched), bold_(reading == Reading::bold) {
        for (const Part& part : shape) {
            if (part.repeats() && part.extent.count) used_.insert(part.extent.count->number);
        }
    }

    double run() {
        std::vector<std::vector<std::size_t>> lines(shape_.size());
        for (std::size_t line = 0; line < input_.size(); ++line) {
            if (matched_.lines[line].part != kNone) lines[matched_.lines[line].part].push_back(line);
        }
        // Sizes that vary go first: the numbers that count them are certain, and so are no list's items.
        for (const bool takes_varying : {true, false}) {
            for (std::size_t part = 0; part < shape_.size(); ++part) {
                lines_ = lines[part];
                if (lines_.empty() || varies([&](std::size_t line) { return size_of(line); }) != takes_varying)
                    continue;
                explain_width(part);
                explain_lengths(part);
            }
        }
        return bits_ + word_bits();
    }

private:
    using Measure = std::function<std::size_t(std::size_t line)>;

    /// In tokens, or in characters if it is one word.
    std::size_t size_of(std::size_t line) const {
        return input_[line].size() == 1 && !integer_in(input_[line][0]) ? input_[line][0].size() : input_[line].size();
    }

    /// A number counts something only if it has a field of its own. That of rounds counts nothing in them.
    bool may_count(const TokenPosition& number, std::size_t part) const {
        const Part& home = shape_[number.part];
        for (std::size_t outer = 0; outer < part; ++outer) {
            const Part& repeat = shape_[outer];
            if (repeat.end > std::max(part, outer + 2) && repeat.extent.count && repeat.extent.count->number == number)
                return false;
        }
        return number.token < home.fields && !home.is_tagged;
    }

    /// For the words whose length no number tells, wherever they stand.
    double word_bits() const {
        constexpr double kMostWordBits = 20;
        std::size_t words = 0;
        for (std::size_t line = 0; line < input_.size(); ++line) {
            if (input_[line].size() == 1 && is_word(input_[line][0])) ++words;
        }
        const auto all = static_cast<double>(std::max({words, counted_words_, std::size_t{1}}));
        return std::min(kMostWordBits, 2 * all) * (1 - static_cast<double>(counted_words_) / all);
    }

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
                if (used_.contains(number) == used && may_count(number, part) && fits({number, offset, factor}, size))
                    return Count{number, offset, factor};
            }
            return std::nullopt;
        };
        std::optional<Count> count = largest(size) > 1 || telling ? fitting(0, 1, false) : std::nullopt;
        const std::optional<Count> of_rows = is_row ? shape_[part - 1].extent.count : std::nullopt;
        // A table's height comes just before its width. Three numbers in a line are else more likely an edge.
        if (count && of_rows && !telling && !is_text &&
            count->number != TokenPosition{of_rows->number.part, of_rows->number.token + 1})
            count.reset();
        if (!count && (telling || ((!is_row || is_text) && largest(size) > 1))) count = fitting(0, 1, true);
        if (!count && of_rows && of_rows->is_plain() && largest(size) > 3 && fits(*of_rows, size))
            count = of_rows;  // A square.
        for (const auto& [offset, factor] : {std::pair(-1, 1), {1, 1}, {0, 2}, {1, 2}, {-1, 2}}) {
            for (const bool used : {false, true}) {
                if (!count && telling) count = fitting(offset, factor, used);
            }
        }
        if (count) used_.insert(count->number);
        return count;
    }

    void charge(const std::optional<Count>& count, const Measure& size) {
        const bool stands_alone = count && count->is_plain() && shape_[count->number.part].fields == 1;
        if (count && (varies(size) || size(lines_.front()) > (stands_alone ? 2 : 3))) {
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
            // The last of three or more may be the weight of an edge.
            for (std::size_t at = 1; at < tokens.size() && (at == 1 || at + 1 < tokens.size()); ++at)
                highest = std::max(highest, integer_in(tokens[at]).value_or(0));
        }
        const std::optional<std::int64_t> tag = integer_in(widths.rbegin()->first);
        const auto is_bare = [](const auto& entry) { return entry.second == 1; };
        if (widths_vary && !tag)
            return lines_.size() > widths.size() ? std::ranges::count_if(widths, is_bare) < 3
                                                 : std::ranges::count_if(widths, is_bare) < 2;
        if (widths_vary) return lines_.size() > widths.size() && *tag < 10;
        return widths.size() > 1 && widths.begin()->second > (tag ? 2 : 1) && lines_.size() >= 2 * widths.size() &&
               (!tag || (widths.begin()->first[0] != '-' && *tag <= std::ssize(widths) && highest > 2 * *tag));
    }

    bool has_width(std::size_t width) const {
        return std::ranges::any_of(lines_, [&](std::size_t line) { return input_[line].size() == width; });
    }

    void explain_width(std::size_t index) {
        Part& part = shape_[index];
        const Measure width = [&](std::size_t line) { return input_[line].size(); };
        const auto is_wordy = [&](std::size_t line) { return input_[line].empty() || is_word(input_[line][0]); };
        if (varies(is_wordy) && !has_width(0)) bits_ += static_cast<double>(lines_.size());
        const bool is_header =
            std::ranges::any_of(used_, [&](const TokenPosition& number) { return number.part == index; });
        if (is_header && !varies(width)) return charge({}, width);
        if (is_header) bits_ += kImpossibleBits;

        part.fields = 0;
        part.extent.count = find_count(index, width, numbers_above(matched_, lines_.front()), false);
        const bool has_only_rows = shape_.size() == 3 && shape_.front().fields == 1;  // So nothing to ask about.
        // As in "3 10 20 30". Queries such as "1 x" and "2 l r" look the same, and shrink as well if they are read so.
        for (std::size_t fields = 1;
             fields < 4 && !part.extent.count && (bold_ || varies(width) || largest(width) > fields + 2); ++fields) {
            for (std::size_t choice = 0; choice < 2 * fields && !part.extent.count; ++choice) {
                const Count own{{index, choice % fields}, static_cast<int>(fields), choice < fields ? 1 : 2};
                if (fits(own, width) &&
                    (bold_ || (fields == 1 && (largest(width) > 4 || has_width(1) || has_only_rows)) ||
                     !has_tags(varies(width)))) {
                    part.extent.count = own;
                    part.fields = fields;
                }
            }
        }
        if (!part.extent.count) {
            const std::optional<Count> rows =
                index > 0 && shape_[index - 1].repeats() ? shape_[index - 1].extent.count : std::nullopt;
            const bool may_be_tree = rows && rows->offset == -1 && !varies(width);
            part.is_tagged = !may_be_tree && (varies(width) || (index > 0 && shape_[index - 1].repeats())) &&
                             has_tags(varies(width));
            const bool is_list = largest(width) > kWidestHeader || (varies(width) && !part.is_tagged);
            part.extent.is_free = is_list && (lines_.size() == 1 || varies(width));
            part.fields = is_list ? 0 : largest(width);
            if (part.extent.is_free) bits_ += kFreeWidthBits + (has_width(0) ? kFreeWidthBits : 0);
        }
        const auto is_mixed = [&](std::size_t line) {
            const auto items = input_[line].subspan(std::min(part.fields, input_[line].size()));
            return std::ranges::any_of(items, is_word) && !std::ranges::all_of(items, is_word);
        };
        if (std::ranges::any_of(lines_, is_mixed)) bits_ += kFreeWidthBits;
        if (part.is_tagged) {
            bits_ += 4;
        } else {
            charge(part.extent.count, width);
        }
    }

    void explain_lengths(std::size_t index) {
        Part& part = shape_[index];
        part.lengths.assign(part.fields, {});
        for (std::size_t field = 0; field < part.fields && !part.is_tagged; ++field) {
            const auto token = [&](std::size_t line) { return field < input_[line].size() ? input_[line][field] : ""; };
            const Measure length = [&](std::size_t line) { return token(line).size(); };
            const bool is_text = std::ranges::any_of(
                lines_, [&](std::size_t line) { return length(line) > 0 && !integer_in(token(line)); });
            // Digits may be a string too, if they stand alone and there are enough of them.
            if (used_.contains({index, field})) continue;
            if (!is_text && (part.fields > 1 || lines_.size() * largest(length) < 4 || largest(length) < 3)) continue;
            std::vector<TokenPosition> numbers = numbers_above(matched_, lines_.front());
            for (std::size_t before = field; before-- > 0;) numbers.insert(numbers.begin(), {index, before});
            Extent& extent = part.lengths[field];
            extent.count = find_count(index, length, numbers, is_text);
            if (extent.count && !extent.count->is_plain() && (!is_text || (lines_.size() < 3 && !varies(length))))
                extent.count.reset();
            if (is_text && extent.count) counted_words_ += lines_.size();
        }
    }

    Shape& shape_;
    const TokenLines& input_;
    const ShapeMatch& matched_;
    bool bold_;
    std::set<TokenPosition> used_;
    std::vector<std::size_t> lines_;  ///< Those of the part in hand.
    std::size_t counted_words_ = 0;
    double bits_ = 0;
};

}  // namespace

double explain_extents(Shape& shape, const ShapeMatch& matched, Reading reading) {
    return ExtentFinder(shape, matched, reading).run();
}

std::vector<TokenPosition> numbers_above(const ShapeMatch& matched, std::size_t line) {
    std::vector<TokenPosition> numbers;
    for (line = matched.lines[line].before; line != kNone; line = matched.lines[line].before) {
        for (std::size_t i = 0; i < matched.input[line].size() && matched.input[line].size() <= kWidestHeader; ++i) {
            if (integer_in(matched.input[line][i])) numbers.push_back({matched.lines[line].part, i});
        }
    }
    return numbers;
}

}  // namespace judge::input
