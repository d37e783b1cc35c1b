#include "input/inference/extents.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "base/text.h"

namespace judge::input {
namespace {

/// For what no layout can say.
constexpr double kImpossibleBits = 1000;
constexpr double kFreeWidthBits = 6;
/// Of one line.
constexpr std::size_t kItemsRead = 1000;

bool is_word(std::string_view token) {
    return !is_digit(token.back());
}

double bits_for(std::size_t size) {
    return std::log2(static_cast<double>(size) + 1) * (size > kWidestHeader ? 2 : 1);
}

class ExtentFinder {
public:
    ExtentFinder(Shape& shape, const ShapeMatch& matched, Reading reading)
        : shape_(shape), matched_(matched), bold_(reading == Reading::bold) {
        for (const Part& part : shape) {
            if (part.repeats() && part.extent.count) used_.insert(part.extent.count->number);
        }
    }

    double run() {
        // Sizes that vary go first: the numbers that count them are certain, and so are no list's items.
        for (const bool takes_varying : {true, false}) {
            for (std::size_t part = 0; part < shape_.size(); ++part) {
                lines_ = matched_.lines[part];
                if (lines_.empty() || varies([&](const Line& line) { return size_of(line); }) != takes_varying)
                    continue;
                explain_width(part);
                explain_lengths(part);
            }
        }
        return bits_ + word_bits();
    }

private:
    using Line = ShapeMatch::Line;
    using Measure = std::function<std::size_t(const Line&)>;

    TokenLines::Line tokens(const Line& line) const { return matched_.tokens(line); }

    /// The numbers in the header lines that the first line in hand can refer to: in the nearest line first, and its own
    /// left out.
    std::vector<TokenPosition> numbers_above() const {
        const Line& line = lines_.front();
        std::vector<TokenPosition> numbers;
        for (std::size_t part = line.part; part-- > 0;) {
            if (!matched_.sees(line.part, part)) continue;
            const TokenLines::Line header = matched_.input[line.latest.at(part)];
            for (std::size_t i = 0; i < header.size() && header.size() <= kWidestHeader; ++i) {
                if (integer_in(header[i])) numbers.push_back({part, i});
            }
        }
        return numbers;
    }

    /// In tokens, or in characters if it is one word.
    std::size_t size_of(const Line& line) const {
        return tokens(line).size() == 1 && !integer_in(tokens(line)[0]) ? tokens(line)[0].size() : tokens(line).size();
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
        for (const std::vector<Line>& lines : matched_.lines) {
            for (const Line& line : lines) words += tokens(line).size() == 1 && is_word(tokens(line)[0]) ? 1U : 0U;
        }
        const auto all = static_cast<double>(std::max({words, counted_words_, std::size_t{1}}));
        return std::min(kMostWordBits, 2 * all) * (1 - static_cast<double>(counted_words_) / all);
    }

    bool fits(const Count& count, const Measure& size) const {
        return std::ranges::all_of(
            lines_, [&](const Line& line) { return size_by(count, matched_.token(line, count.number)) == size(line); });
    }

    bool varies(const Measure& size) const {
        return std::ranges::any_of(lines_, [&](const Line& line) { return size(line) != size(lines_.front()); });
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
            for (const Line& line : lines_) bits_ += bits_for(size(line));
        }
    }

    /// Few different first tokens, each with a width of its own, that do not look like the numbers beside them.
    bool has_tags(bool widths_vary) const {
        constexpr std::size_t kMostTags = 5;
        std::map<std::string_view, std::size_t> widths;
        std::int64_t highest = 0;
        for (const Line& line : lines_) {
            const TokenLines::Line row = tokens(line);
            if (row.empty() || row.size() > kWidestHeader) return false;
            if (widths.try_emplace(row[0], row.size()).first->second != row.size() || widths.size() > kMostTags)
                return false;
            // The last of three or more may be the weight of an edge.
            for (std::size_t at = 1; at < row.size() && (at == 1 || at + 1 < row.size()); ++at)
                highest = std::max(highest, integer_in(row[at]).value_or(0));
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
        return std::ranges::any_of(lines_, [&](const Line& line) { return tokens(line).size() == width; });
    }

    void explain_width(std::size_t index) {
        Part& part = shape_[index];
        const Measure width = [&](const Line& line) { return tokens(line).size(); };
        const auto is_wordy = [&](const Line& line) { return tokens(line).empty() || is_word(tokens(line)[0]); };
        if (varies(is_wordy) && !has_width(0)) bits_ += static_cast<double>(lines_.size());
        const bool is_header =
            std::ranges::any_of(used_, [&](const TokenPosition& number) { return number.part == index; });
        if (is_header && !varies(width)) return charge({}, width);
        if (is_header) bits_ += kImpossibleBits;

        part.fields = 0;
        part.extent.count = find_count(index, width, numbers_above(), false);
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
        const auto is_mixed = [&](const Line& line) {
            const TokenLines::Line row = tokens(line);
            const std::size_t last = std::min(row.size(), kItemsRead);
            std::size_t words = 0;
            for (std::size_t at = part.fields; at < last; ++at) words += is_word(row[at]) ? 1U : 0U;
            return words > 0 && part.fields + words < last;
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
            const auto token = [&](const Line& line) { return field < tokens(line).size() ? tokens(line)[field] : ""; };
            const Measure length = [&](const Line& line) { return token(line).size(); };
            const bool is_text = std::ranges::any_of(
                lines_, [&](const Line& line) { return length(line) > 0 && !integer_in(token(line)); });
            // Digits may be a string too, if they stand alone and there are enough of them.
            if (used_.contains({index, field})) continue;
            if (!is_text && (part.fields > 1 || lines_.size() * largest(length) < 4 || largest(length) < 3)) continue;
            std::vector<TokenPosition> numbers = numbers_above();
            for (std::size_t before = field; before-- > 0;) numbers.insert(numbers.begin(), {index, before});
            Extent& extent = part.lengths[field];
            extent.count = find_count(index, length, numbers, is_text);
            if (extent.count && !extent.count->is_plain() && (!is_text || (lines_.size() < 3 && !varies(length))))
                extent.count.reset();
            if (is_text && extent.count) counted_words_ += lines_.size();
        }
    }

    Shape& shape_;
    const ShapeMatch& matched_;
    bool bold_;
    std::set<TokenPosition> used_;
    std::span<const Line> lines_;  ///< Those of the part in hand.
    std::size_t counted_words_ = 0;
    double bits_ = 0;
};

}  // namespace

double explain_extents(Shape& shape, const ShapeMatch& matched, Reading reading) {
    return ExtentFinder(shape, matched, reading).run();
}

}  // namespace judge::input
