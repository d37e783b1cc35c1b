#include "input/inference/layout_text.h"

#include <algorithm>
#include <map>

#include "input/core/number.h"

namespace judge::input {
namespace {

class LayoutNamer {
public:
    LayoutNamer(const ShapeMatch& matched, const Samples& samples, const std::map<std::string, int>& indexed)
        : matched_(matched), samples_(samples), indexed_(indexed) {
        for (const Part& part : shape_) {
            if (part.extent.count) counts_.insert(part.extent.count->number);
            for (const Extent& length : part.lengths) {
                if (length.count) counts_.insert(length.count->number);
            }
        }
    }

    LayoutText run() {
        result_.text = block(0, shape_.size(), "");
        return std::move(result_);
    }

private:
    using Line = ShapeMatch::Line;

    TokenLines::Line tokens(const Line& line) const { return matched_.tokens(line); }

    /// The first of the letters that is free, else one with a number.
    std::string new_name(std::string_view letters) {
        for (std::size_t round = 1;; ++round) {
            for (const char letter : letters) {
                std::string name = letter + (round > 1 ? std::to_string(round) : "");
                if (taken_.insert(name).second) return name;
            }
        }
    }

    std::string name_of_value(std::string_view letters, const std::vector<Line>& lines, std::size_t token) {
        const bool is_word = std::ranges::any_of(
            lines, [&](const Line& line) { return token < tokens(line).size() && !plain_number(tokens(line)[token]); });
        return result_.values.emplace_back(new_name(is_word ? "sw" : letters));
    }

    /// `first` is the first name in what it counts.
    std::string count_text(const Count& count, int offset, const std::string& first) const {
        const std::string& name = names_.at(count.number);
        if (const auto index = indexed_.find(first); index != indexed_.end())
            return fmt::format("i = {}..{}{}", index->second - offset, name, index->second == 0 ? " - 1" : "");
        return (count.factor > 1 ? std::to_string(count.factor) + '*' : "") + name +
               (offset == 0 ? "" : fmt::format(" {} {}", offset < 0 ? '-' : '+', std::abs(offset)));
    }

    std::string alternatives(std::size_t index, const std::string& indent) {
        std::map<std::string_view, std::vector<Line>> by_tag;
        for (const Line& line : lines_[index]) by_tag[tokens(line)[0]].push_back(line);
        std::string text = indent + "one of:\n";
        for (const auto& [tag, lines] : by_tag) {
            text += indent + "    " + (integer_in(tag) ? std::string(tag) : in_quotes(tag));
            for (std::size_t token = 1; token < tokens(lines.front()).size(); ++token)
                text += ' ' + name_of_value("xyzuvlrpd", lines, token);
            text += '\n';
        }
        return text;
    }

    std::string list(std::size_t index) {
        const Part& part = shape_[index];
        const std::string name = name_of_value("abcdefgh", lines_[index], part.fields);
        if (const std::optional<Count>& count = part.extent.count)
            return name + '[' + count_text(*count, count->offset - static_cast<int>(part.fields), name) + ']';
        if (part.extent.is_free) return name + "[as " + result_.counts.emplace_back(new_name("knmq")) + ']';
        return fmt::format("{}[{}]", name, tokens(lines_[index].front()).size());
    }

    std::string line(std::size_t index, const std::string& indent) {
        const Part& part = shape_[index];
        if (part.is_tagged) return alternatives(index, indent);
        if (lines_[index].empty()) return indent + result_.values.emplace_back(new_name("abcdefgh")) + "[]\n";
        const bool is_row = index > 0 && shape_[index - 1].end == index + 1;
        const bool counts_rounds =
            index == 0 && part.fields == 1 && shape_.size() > 3 && shape_[1].end == shape_.size();
        Strings items;
        for (std::size_t token = 0; token < part.fields; ++token) {
            std::string& name = names_[{index, token}];
            if (counts_.contains({index, token})) {
                name = result_.counts.emplace_back(new_name(counts_rounds ? "t" : is_row ? "knmq" : "nmqk"));
            } else {
                const bool leads = token == 0 && (index == 0 || shape_[index - 1].repeats());
                name = name_of_value(is_row ? "xyzuvlrpd" : leads ? "nk" : "kpdhgf", lines_[index], token);
            }
            if (token < part.lengths.size() && part.lengths[token].count) {
                const Count& count = *part.lengths[token].count;
                result_.lengths.push_back(fmt::format("length({}) == {}", name, count_text(count, count.offset, "")));
                result_.counted_words.insert(name);
            }
            items.push_back(name);
        }
        if (part.extent.count || part.extent.is_free || tokens(lines_[index].front()).size() > part.fields)
            items.push_back(list(index));
        return indent + (items.empty() ? "\"\"" : joined(items, " ")) + '\n';
    }

    /// The last line of every sample, if they all have the same.
    std::optional<std::string> common_last_line() const {
        std::set<std::string> lines;
        for (const auto& [first, last] : samples_.each) lines.insert(last > first ? joined(input_[last - 1], " ") : "");
        return lines.size() == 1 ? std::optional(*lines.begin()) : std::nullopt;
    }

    /// Moves `next` past a closing line.
    std::string uncounted_header(std::size_t index, std::size_t& next) {
        const std::vector<Line>& firsts = lines_[index + 1];
        const std::size_t each = firsts.size() / samples_.each.size();
        const bool is_steady =
            samples_.are_read_whole() && std::ranges::all_of(samples_.each, [&](const Samples::Lines& sample) {
                return std::ranges::count_if(firsts, [&](const Line& line) {
                           return line.number >= sample.first && line.number < sample.last;
                       }) == static_cast<std::ptrdiff_t>(each);
            });
        const std::optional<std::string> closing = next < shape_.size() ? common_last_line() : std::nullopt;
        const bool is_closed = closing && std::ranges::none_of(firsts, [&](const Line& line) {
                                   return joined(tokens(line), " ") == *closing;
                               });
        if (is_steady && !is_closed && (samples_.each.size() > 1 || next < shape_.size()))
            return fmt::format("repeat {}:\n", each);
        const std::string name = result_.counts.emplace_back(new_name(index == 0 ? "t" : "qm"));
        const Part& only = shape_[index + 1];
        result_.is_understood &= !(only.extent.is_free && shape_[index].end == index + 2);
        // Lines that nothing counts, after a header, are more likely counted in a way that was not recognised.
        result_.is_understood &= is_closed || index == 0;
        if (!is_closed) return "repeat as " + name + ":\n";
        ++next;
        return "repeat until " + in_quotes(*closing) + " as " + name + ":\n";
    }

    std::string block(std::size_t first, std::size_t last, const std::string& indent) {
        std::string text;
        for (std::size_t index = first; index < last;) {
            const Part& part = shape_[index];
            if (!part.repeats()) {
                text += line(index++, indent);
                continue;
            }
            std::size_t next = part.end;
            std::string header = part.extent.count ? "" : uncounted_header(index, next);
            const std::string body = block(index + 1, part.end, indent + "    ");
            if (const std::optional<Count>& count = part.extent.count)
                header = "repeat " + count_text(*count, count->offset, names_[{index + 1, 0}]) + ":\n";
            text += indent + header + body;
            index = next;
        }
        return text;
    }

    const ShapeMatch& matched_;
    const Samples& samples_;
    const std::map<std::string, int>& indexed_;
    const Shape& shape_ = matched_.shape;
    const TokenLines& input_ = matched_.input;
    const std::vector<std::vector<Line>>& lines_ = matched_.lines;
    std::set<TokenPosition> counts_;
    std::map<TokenPosition, std::string> names_;
    std::set<std::string> taken_;
    LayoutText result_;
};

}  // namespace

LayoutText layout_text(const ShapeMatch& matched, const Samples& samples, const std::map<std::string, int>& indexed) {
    return LayoutNamer(matched, samples, indexed).run();
}

std::string in_quotes(std::string_view text) {
    return '"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

}  // namespace judge::input
