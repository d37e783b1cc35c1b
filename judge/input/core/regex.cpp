#include "input/core/regex.h"

#include <stdexcept>
#include <string>
#include <utility>

namespace judge::input {
namespace {

ByteSet bytes_between(std::size_t first, std::size_t last) {
    ByteSet bytes;
    for (std::size_t byte = first; byte <= last; ++byte) bytes.set(byte);
    return bytes;
}

Regex one_of(const ByteSet& bytes) {
    return {Regex::Kind::byte, {}, bytes};
}

/// Any character but these, also one of several bytes in UTF-8.
Regex none_of(const ByteSet& bytes) {
    const Regex tail{Regex::Kind::repeated, {one_of(bytes_between(0x80, 0xBF))}, {}, 1, 3};
    const Regex wide{Regex::Kind::sequence, {one_of(bytes_between(0xC0, 0xFF)), tail}};
    return {Regex::Kind::either, {one_of(bytes_between('!', '~') & ~bytes), wide}};
}

class RegexParser {
public:
    explicit RegexParser(std::string_view text) : rest_(text) {}

    Regex whole() {
        Regex regex = either(0);
        if (!rest_.empty()) throw std::invalid_argument("a ) has no (; write \\) for the character");
        return regex;
    }

private:
    static constexpr int kDeepest = 20;
    static constexpr std::size_t kMostTimes = 1'000'000'000;

    bool take(std::string_view text) {
        if (rest_.substr(0, text.size()) != text) return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    unsigned char next() {
        if (rest_.empty()) throw std::invalid_argument("it ends too soon, after a \\ or inside [...]");
        const auto byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return byte;
    }

    Regex either(int depth) {
        if (depth > kDeepest) throw std::invalid_argument("its parentheses nest more than 20 deep");
        Regex all{Regex::Kind::either};
        do {
            Regex sequence;
            if (depth == 0) take("^");
            while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')' &&
                   !(depth == 0 && (rest_ == "$" || rest_.substr(0, 2) == "$|") && take("$")))
                sequence.parts.push_back(with_times(atom(depth)));
            all.parts.push_back(sequence.parts.size() == 1 ? std::move(sequence.parts.front()) : std::move(sequence));
        } while (take("|"));
        return all.parts.size() == 1 ? std::move(all.parts.front()) : std::move(all);
    }

    Regex atom(int depth) {
        if (take("(?:") || take("(")) {
            Regex inner = either(depth + 1);
            if (!take(")")) throw std::invalid_argument("a ( has no ); write \\( for the character");
            return inner;
        }
        if (take("[")) return bracketed();
        if (take(".") || take("\\S")) return none_of({});
        if (take("\\D")) return none_of(bytes_between('0', '9'));
        if (std::string_view("*+?{").find(rest_.front()) != std::string_view::npos)
            throw std::invalid_argument(std::string("nothing stands before ") + rest_.front() + "; write \\" +
                                        rest_.front() + " for the character");
        return is_wide() ? wide_character() : one_of(character());
    }

    bool is_wide() const { return !rest_.empty() && static_cast<unsigned char>(rest_.front()) >= 0x80; }

    Regex wide_character() {
        Regex bytes;
        do {
            bytes.parts.push_back(one_of(ByteSet().set(next())));
        } while (is_wide() && static_cast<unsigned char>(rest_.front()) < 0xC0);
        return bytes;
    }

    ByteSet character() {
        if (take("\\d")) return bytes_between('0', '9');
        const ByteSet word = bytes_between('0', '9') | bytes_between('a', 'z') | bytes_between('A', 'Z');
        if (take("\\w")) return word | ByteSet().set('_');
        const bool is_escaped = take("\\");
        const unsigned char byte = next();
        if (is_escaped && word[byte])
            throw std::invalid_argument(std::string("\\") + static_cast<char>(byte) + " is not known; \\d and \\w are");
        return ByteSet().set(byte);
    }

    static std::size_t only_byte(const ByteSet& bytes) {
        std::size_t byte = 0;
        while (!bytes[byte]) ++byte;
        if (bytes.count() > 1 || byte >= 0x80) throw std::invalid_argument("a range runs between ASCII characters");
        return byte;
    }

    Regex bracketed() {
        const bool is_negated = take("^");
        Regex all{Regex::Kind::either};
        ByteSet bytes;
        do {
            if (take("[:")) throw std::invalid_argument("[:name:] is not known; write a range such as a-z");
            if (is_wide()) {
                all.parts.push_back(wide_character());
                if (is_negated || (rest_.substr(0, 2) != "-]" && take("-")))
                    throw std::invalid_argument("a range, and [^...], take ASCII characters only");
                continue;
            }
            ByteSet item = character();
            if (rest_.substr(0, 2) != "-]" && take("-")) {
                item = bytes_between(only_byte(item), only_byte(character()));
                if (item.none()) throw std::invalid_argument("a range runs backwards; put a - last for the character");
            }
            bytes |= item;
        } while (!take("]"));
        if (is_negated) return none_of(bytes);
        if (all.parts.empty()) return one_of(bytes);
        all.parts.push_back(one_of(bytes));
        return all;
    }

    std::size_t times(std::size_t otherwise) {
        std::size_t number = 0;
        const std::size_t size = rest_.size();
        while (!rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9' && number <= kMostTimes)
            number = number * 10 + static_cast<std::size_t>(next() - '0');
        return rest_.size() == size ? otherwise : number;
    }

    Regex with_times(Regex part) {
        Regex repeated{Regex::Kind::repeated, {}, {}, 0, Regex::kEndless};
        if (take("+")) {
            repeated.least = 1;
        } else if (take("?")) {
            repeated.most = 1;
        } else if (take("{")) {
            repeated.least = times(0);
            repeated.most = take(",") ? times(Regex::kEndless) : repeated.least;
            if (!take("}") || repeated.least > repeated.most)
                throw std::invalid_argument("braces hold numbers, as in {3} or {1,10}; else write a rule on length()");
        } else if (!take("*")) {
            return part;
        }
        take("?");  // To be lazy makes no difference to what matches.
        repeated.parts.push_back(std::move(part));
        return repeated;
    }

    std::string_view rest_;
};

}  // namespace

Regex parse_regex(std::string_view text) {
    return RegexParser(text).whole();
}

}  // namespace judge::input
