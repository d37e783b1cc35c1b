// For a problem's generators, validators, checkers and interactors. C++17, standard headers only.
//
// The standard library's distributions and shuffle give different results on different platforms, and a corpus must
// come out byte for byte the same everywhere. So the numbers that Random gives for a seed will never change.
//
// <cmath> and <csignal> stay out: they would take global names such as y1 and link from the programs that use this.

#ifndef JUDGE_KIT_H
#define JUDGE_KIT_H

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <limits>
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

namespace detail {

inline double magnitude(double value) {
    return value < 0 ? -value : value;
}

inline bool is_finite(double value) {
    return magnitude(value) <= std::numeric_limits<double>::max();
}

/// The shortest of the usual forms that reads back as the same number.
inline std::string real_text(double value) {
    std::string text;
    for (int digits = 15; digits <= 17 && (text.empty() || std::strtod(text.c_str(), nullptr) != value); ++digits) {
        text.resize(32);
        text.resize(static_cast<std::size_t>(std::snprintf(text.data(), text.size(), "%.*g", digits, value)));
    }
    return text;
}

/// The start of a solution's token, fit for a message.
inline std::string quoted_start(std::string_view token) {
    constexpr std::size_t kShown = 40;
    std::string text(token.substr(0, kShown));
    std::replace_if(text.begin(), text.end(), [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    return '"' + text + (token.size() > kShown ? "...\"" : "\"");
}

}  // namespace detail

/// Reads a finite decimal number as programs print them: 1, -0.50, .5, +1e-9. False for nan, inf, hex and all else.
inline bool parse_real(std::string_view text, double& value) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return false;
    const std::string terminated(text);
    char* stop = nullptr;
    value = std::strtod(terminated.c_str(), &stop);
    return *stop == '\0' && detail::is_finite(value);
}

/// With that many digits after the point, and never as "-0.00".
inline std::string format_real(double value, int digits) {
    std::string text(static_cast<std::size_t>(std::snprintf(nullptr, 0, "%.*f", digits, value)), ' ');
    (void)std::snprintf(text.data(), text.size() + 1, "%.*f", digits, value);
    return text[0] == '-' && text.find_first_not_of("-0.") == std::string::npos ? text.substr(1) : text;
}

/// Whether the absolute or the relative error is at most `tolerance`.
inline bool is_close(double got, double expected, double tolerance) {
    // Without the slack, 0.300001 would be just outside 1e-6 of 0.3.
    const double allowed = (tolerance + 1e-15) * std::max(1.0, detail::magnitude(expected));
    return detail::is_finite(got) && detail::is_finite(expected) && detail::magnitude(got - expected) <= allowed;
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

    /// Uniform from `least` to `most`. Print it with format_real().
    double real(double least, double most) {
        if (least > most || !detail::is_finite(most - least))
            fail("cannot draw a number from " + detail::real_text(least) + " to " + detail::real_text(most));
        // Without `volatile`, some processors would round the product and the sum once, and others twice.
        const volatile double offset = static_cast<double>(bits() >> 11U) * 0x1p-53 * (most - least);
        return std::min(most, least + offset);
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

namespace detail {

/// How near the values of each name come to their bounds. `judge verify` asks for that, by naming a file.
template <typename Value>
class Extremes {
public:
    void add(std::string_view name, Value least, Value most, Value value) {
        constexpr std::size_t kMostNames = 100;
        if (file_ == nullptr) return;
        auto entry = all_.find(name);
        if (entry == all_.end() && all_.size() == kMostNames) return;
        if (entry == all_.end()) entry = all_.emplace(name, Seen{least, most, value, value, false, false}).first;
        Seen& seen = entry->second;
        seen = {std::min(seen.least, least),   std::max(seen.most, most),          std::min(seen.lowest, value),
                std::max(seen.highest, value), seen.meets_least || value <= least, seen.meets_most || value >= most};
    }

    template <typename Text>
    void report(Text text) const {
        for (const auto& [name, seen] : all_) {
            std::ofstream(file_, std::ios::app)
                << "least\t" << text(seen.least) << '\t' << text(seen.lowest)
                << (seen.meets_least ? "\tmet\t" : "\t-\t") << name << "\nmost\t" << text(seen.most) << '\t'
                << text(seen.highest) << (seen.meets_most ? "\tmet\t" : "\t-\t") << name << '\n';
        }
    }

private:
    struct Seen {
        Value least, most, lowest, highest;
        bool meets_least, meets_most;
    };

    const char* file_ = std::getenv("KIT_BOUNDS_FILE");
    std::map<std::string, Seen, std::less<>> all_;
};

}  // namespace detail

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
        if (parse_integer(text, value) && value >= least && value <= most) {
            integers_.add(name, least, most, value);
            return value;
        }
        reject(std::string(name) + " should be from " + std::to_string(least) + " to " + std::to_string(most) +
               ", but is " + text.substr(0, 40));
    }

    /// In its plain form, as in 0, 12 and -0.50, with so many digits after the point.
    double real(std::string_view name, double least, double most, std::size_t least_digits, std::size_t most_digits) {
        const std::string text = token(name);
        const std::string but_is = ", but is " + text.substr(0, 40);
        const std::size_t start = text[0] == '-' ? 1 : 0;
        const std::size_t point = std::min(text.find('.'), text.size());
        double value = 0;
        if (!parse_real(text, value) || text.find_first_of("+eE") != std::string::npos || point == start ||
            text.back() == '.' || (text[start] == '0' && point > start + 1) || (start == 1 && value == 0))
            reject(std::string(name) + " should be a plain number such as 12 or -0.50" + but_is);
        const std::size_t digits = text.size() - std::min(point + 1, text.size());
        if (digits < least_digits || digits > most_digits) {
            reject(std::string(name) + " should have " + std::to_string(least_digits) + " to " +
                   std::to_string(most_digits) + " digits after the point" + but_is);
        }
        if (value >= least && value <= most) {
            reals_.add(name, least, most, value);
            return value;
        }
        reject(std::string(name) + " should be from " + detail::real_text(least) + " to " + detail::real_text(most) +
               but_is);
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
        integers_.report([](std::int64_t value) { return std::to_string(value); });
        reals_.report(detail::real_text);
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
    detail::Extremes<std::int64_t> integers_;
    detail::Extremes<double> reals_;
};

namespace detail {

[[noreturn]] inline void rule(int status, const std::string& feedback_folder, const std::string& message) {
    if (!message.empty()) std::ofstream(feedback_folder + "judgemessage.txt") << message << '\n';
    std::exit(status);
}

}  // namespace detail

/// Reads tokens between any whitespace, for a checker or interactor; Referee hands these out. Whatever is not as asked
/// ends the program: in the solution's output as a wrong answer, in the jury's files as a fault of the problem.
/// `name` is for messages.
class TokenReader {
public:
    static constexpr std::size_t kLongestToken = std::size_t{1} << 24U;

    /// `feedback_folder` is empty for the jury's files.
    TokenReader(std::istream& stream, std::string source, std::string feedback_folder)
        : stream_(&stream), source_(std::move(source)), feedback_folder_(std::move(feedback_folder)) {}

    /// For one function that reads both the output and the answer: it blames whoever wrote the one at hand.
    [[noreturn]] void reject(const std::string& cause) const {
        if (feedback_folder_.empty()) fail("in " + source_ + ": " + cause);
        detail::rule(kReject, feedback_folder_, cause);
    }

    std::string token(std::string_view name, std::size_t longest = kLongestToken) {
        std::string text = next(longest);
        if (text.empty()) expected(name, "", text);
        if (text.size() > longest) expected(name, " of at most " + std::to_string(longest) + " characters", text);
        return text;
    }

    /// Letter case counts.
    std::string one_of(std::string_view name, const std::vector<std::string>& words) {
        std::string text = next(kLongestToken);
        if (std::find(words.begin(), words.end(), text) != words.end()) return text;
        std::string listed;
        for (const std::string& word : words) listed += (listed.empty() ? ", " : " or ") + word;
        expected(name, listed, text);
    }

    /// In its plain form.
    std::int64_t integer(std::string_view name, std::int64_t least, std::int64_t most) {
        const std::string text = next(kLongestNumber);
        std::int64_t value = 0;
        if (parse_integer(text, value) && value >= least && value <= most) return value;
        expected(name, ", a whole number from " + std::to_string(least) + " to " + std::to_string(most), text);
    }

    /// The bounds are exact, so leave room in them for the tolerance.
    double real(std::string_view name, double least, double most) {
        const std::string text = next(kLongestNumber);
        double value = 0;
        if (text.size() <= kLongestNumber && parse_real(text, value) && value >= least && value <= most) return value;
        expected(name, ", a number from " + detail::real_text(least) + " to " + detail::real_text(most), text);
    }

    /// Whether only whitespace is left. In an interactor, this waits until the solution says more or ends.
    bool at_end() {
        if (stream_->tie() != nullptr) stream_->tie()->flush();
        std::streambuf& bytes = *stream_->rdbuf();
        while (is_space(bytes.sgetc())) bytes.sbumpc();
        return bytes.sgetc() == EOF;
    }

    void require_end() {
        if (!at_end()) expected("the end of " + source_, "", next(kLongestNumber));
    }

private:
    static constexpr std::size_t kLongestNumber = 4096;

    static bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

    /// Empty at the end, and one byte more than `longest` if it is too long.
    std::string next(std::size_t longest) {
        std::string text;
        if (at_end()) return text;
        std::streambuf& bytes = *stream_->rdbuf();
        for (int byte = bytes.sgetc(); byte != EOF && !is_space(byte); byte = bytes.snextc()) {
            text += static_cast<char>(byte);
            if (text.size() > longest) break;
        }
        return text;
    }

    [[noreturn]] void expected(std::string_view name, const std::string& kind, const std::string& found) const {
        reject("expected " + std::string(name) + kind + ", but " +
               (found.empty() ? source_ + " ended" : "got " + detail::quoted_start(found)));
    }

    std::istream* stream_;
    std::string source_;
    std::string feedback_folder_;
};

/// The command line and the verdict of a checker or interactor. What the solution says is on stdin.
class Referee {
public:
    Referee(int argc, char** argv) {
        if (argc < 4) fail("usage: PROGRAM INPUT ANSWER FEEDBACK_FOLDER/ < OUTPUT");
        input_.open(argv[1]);
        answer_.open(argv[2]);
        feedback_ = std::string(argv[3]) + "/";
        if (!input_ || !answer_) fail("cannot read the input or the answer");
    }

    std::istream& input() { return input_; }
    std::istream& answer() { return answer_; }

    TokenReader output_tokens() const {
        reads_output_ = true;
        return {std::cin, "the output", feedback_};
    }
    TokenReader input_tokens() { return {input_, "the input", ""}; }
    TokenReader answer_tokens() { return {answer_, "the answer", ""}; }

    /// An interactor's line to the solution, which gets it at once.
    static void say(const std::string& line) {
        has_spoken = true;
        std::cout << line << '\n' << std::flush;
    }

    /// A checker that reads output_tokens() rejects instead if any are left.
    [[noreturn]] void accept(const std::string& message = "") const {
        require_whole_output_read();
        detail::rule(kAccept, feedback_, message);
    }
    [[noreturn]] void reject(const std::string& message) const { detail::rule(kReject, feedback_, message); }

    /// In a scoring problem: the case gets this score,
    [[noreturn]] void accept_with_score(double score, const std::string& message = "") const {
        if (!detail::is_finite(score)) fail("a score must be a finite number");
        accept_with_file("score.txt", detail::real_text(score) + '\n', message);
    }

    /// or this share, from 0 to 1, of what it is worth.
    [[noreturn]] void accept_with_share(double share, const std::string& message = "") const {
        if (!detail::is_finite(share) || share < 0 || share > 1)
            fail("a share is from 0 to 1, not " + detail::real_text(share));
        accept_with_file("score_multiplier.txt", detail::real_text(share) + '\n', message);
    }

    /// In a problem with several passes: accepts this one, and has the solution run again on `input`.
    [[noreturn]] void next_pass(const std::string& input) const { accept_with_file("nextpass.in", input, ""); }

private:
    /// An interactor must not wait unasked: some judges end the solution's input only once the interactor has ended.
    void require_whole_output_read() const {
        if (!reads_output_ || has_spoken) return;
        // One that speaks without say() hangs up first.
        std::cout.flush();
        [[maybe_unused]] const std::FILE* const hung_up = std::freopen("/dev/null", "w", stdout);
        output_tokens().require_end();
    }

    [[noreturn]] void accept_with_file(const char* name, const std::string& text, const std::string& message) const {
        require_whole_output_read();  // A judge takes such a file beside a rejection for the checker's fault.
        if (!(std::ofstream(feedback_ + name, std::ios::binary) << text << std::flush))
            fail("cannot write " + feedback_ + name);
        accept(message);
    }

    std::ifstream input_;
    std::ifstream answer_;
    std::string feedback_;
    mutable bool reads_output_ = false;
    static inline bool has_spoken = false;
};

}  // namespace kit

#endif  // JUDGE_KIT_H
