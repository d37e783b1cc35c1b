// For a problem's generators, validators, checkers and interactors. C++17, standard headers only.
//
// The standard library's distributions and shuffle give different results on different platforms, and a corpus must
// come out byte for byte the same everywhere. So the numbers that Random gives for a seed will never change.

#ifndef JUDGE_KIT_H
#define JUDGE_KIT_H

#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kit {

/// The exit statuses of the ICPC convention. Any other is the program's own failure.
constexpr int kAccept = 42;
constexpr int kReject = 43;

/// Ends the program for a fault of its own or of its arguments.
[[noreturn]] inline void fail(const std::string& reason) {
    (void)std::fprintf(stderr, "%s\n", reason.c_str());
    std::exit(1);
}

/// Reads a whole number in its plain form: no plus sign, no leading zero, no "-0". False for anything else.
inline bool parse_integer(std::string_view text, std::int64_t& value) {
    const auto [stop, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    return failure == std::errc() && stop == text.data() + text.size() && std::to_string(value).size() == text.size();
}

/// SplitMix64, by Steele, Lea and Flood.
///
/// C++ leaves open in which order a call's arguments are evaluated, so draw each number in a statement of its own.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// Uniform, with both ends included.
    std::int64_t between(std::int64_t least, std::int64_t most) {
        if (least > most) fail("no number lies between " + std::to_string(least) + " and " + std::to_string(most));
        const std::uint64_t span = static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least) + 1;
        std::uint64_t drawn = bits();
        if (span == 0) return static_cast<std::int64_t>(drawn);
        // The lowest few values would make some remainders more likely than others.
        while (drawn < (0 - span) % span) drawn = bits();
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(least) + drawn % span);
    }

    /// Uniform from 0 to count - 1.
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(between(0, static_cast<std::int64_t>(count) - 1));
    }

    /// For a vector, array or string.
    template <typename Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

/// A generator's command line: the seed, and then words of the form name=value.
class Arguments {
public:
    Arguments(int argc, char** argv) {
        if (argc < 2 || !parse_integer(argv[1], seed_)) fail("usage: GENERATOR SEED [name=value...]");
        for (int i = 2; i < argc; ++i) {
            const std::string word = argv[i];
            const std::size_t sign = word.find('=');
            if (sign == std::string::npos) fail("expected name=value, found " + word);
            values_[word.substr(0, sign)] = word.substr(sign + 1);
        }
    }

    std::uint64_t seed() const { return static_cast<std::uint64_t>(seed_); }

    std::string text(const std::string& name, const std::string& otherwise) {
        const auto entry = values_.extract(name);
        return entry ? entry.mapped() : otherwise;
    }

    /// The value is a number, or a range such as 1..100 to draw one from.
    std::int64_t integer(const std::string& name, const std::string& otherwise, Random& random) {
        const std::string value = text(name, otherwise);
        const std::size_t dots = value.find("..");
        std::int64_t least = 0;
        std::int64_t most = 0;
        if (!parse_integer(value.substr(0, dots), least) ||
            !parse_integer(value.substr(dots == std::string::npos ? 0 : dots + 2), most)) {
            fail(name + " should be a number or a range such as 1..100, but is " + value);
        }
        return random.between(least, most);
    }

    /// Call this when all have been read, to catch a misspelt name. Each can be read once.
    void finish() const {
        if (!values_.empty()) fail("unknown argument " + values_.begin()->first);
    }

private:
    std::int64_t seed_ = 0;
    std::map<std::string, std::string> values_;
};

/// Reads stdin for an input validator, in which every space and line end must be asked for. The first departure ends
/// the program with its line and cause.
class Input {
public:
    [[noreturn]] void reject(const std::string& cause) const {
        (void)std::fprintf(stderr, "line %ld: %s\n", line_, cause.c_str());
        std::exit(kReject);
    }

    void require(bool condition, const char* otherwise) const {
        if (!condition) reject(otherwise);
    }

    /// Visible ASCII characters, at least one. `name` is for messages.
    std::string token(std::string_view name) {
        std::string text;
        for (; next_ > ' ' && next_ <= '~'; advance()) text += static_cast<char>(next_);
        if (text.empty()) expected(std::string(name));
        return text;
    }

    std::int64_t integer(std::string_view name, std::int64_t least, std::int64_t most) {
        const std::string text = token(name);
        std::int64_t value = 0;
        if (parse_integer(text, value) && value >= least && value <= most) return value;
        reject(std::string(name) + " should be from " + std::to_string(least) + " to " + std::to_string(most) +
               ", but is " + text.substr(0, 40));
    }

    void space() {
        if (next_ != ' ') expected("a space");
        advance();
    }

    void line_end() {
        if (next_ != '\n') expected("the end of the line");
        advance();
        ++line_;
    }

    bool at_end() const { return next_ == EOF; }

    /// Ends the program: the input is valid if nothing is left of it.
    [[noreturn]] void finish() const {
        if (!at_end()) expected("the end of the input");
        std::exit(kAccept);
    }

private:
    void advance() { next_ = std::getchar(); }

    [[noreturn]] void expected(const std::string& wanted) const {
        std::string found = "the byte " + std::to_string(next_);
        if (next_ > ' ' && next_ <= '~') found = {'\'', static_cast<char>(next_), '\''};
        if (next_ == ' ') found = "a space";
        if (next_ == '\n') found = "the end of the line";
        if (next_ == '\r') found = "a carriage return";
        if (next_ == EOF) found = "the end of the input";
        reject("expected " + wanted + ", found " + found);
    }

    int next_ = std::getchar();
    long line_ = 1;
};

/// The command line and the verdict of a checker or interactor. What the solution says is on stdin.
class Referee {
public:
    Referee(int argc, char** argv) {
        if (argc < 4) fail("usage: PROGRAM INPUT ANSWER FEEDBACK_FOLDER/ < OUTPUT");
        input_.open(argv[1]);
        answer_.open(argv[2]);
        feedback_ = std::string(argv[3]) + "/judgemessage.txt";
        if (!input_ || !answer_) fail("cannot read the input or the answer");
    }

    std::istream& input() { return input_; }
    std::istream& answer() { return answer_; }

    [[noreturn]] void accept(const std::string& message = "") const { rule(kAccept, message); }
    [[noreturn]] void reject(const std::string& message) const { rule(kReject, message); }

private:
    [[noreturn]] void rule(int status, const std::string& message) const {
        if (!message.empty()) std::ofstream(feedback_) << message << '\n';
        std::exit(status);
    }

    std::ifstream input_;
    std::ifstream answer_;
    std::string feedback_;
};

}  // namespace kit

#endif  // JUDGE_KIT_H
