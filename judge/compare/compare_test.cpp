#include "compare/compare.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/text.h"
#include "compare/summary.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

std::string verdict_of(const std::string& output, const std::string& answer, const Comparison& rules = {}) {
    TextStream got(output);
    TextStream expected(answer);
    const std::optional<Difference> difference = compare(got, expected, rules);
    return difference ? summarize(*difference) : "same";
}

/// The rules as they are documented, on whole texts.
class NaiveComparator {
public:
    explicit NaiveComparator(const Comparison& rules) : rules_(rules) {}

    bool same(const std::string& output, const std::string& answer) const {
        return std::ranges::equal(
            pieces(output), pieces(answer), [&](const std::string& got, const std::string& expected) {
                if (rules_.ignore_case ? to_lower(got) == to_lower(expected) : got == expected) return true;
                const std::optional<double> value = parse_number(got);
                const std::optional<double> wanted = parse_number(expected);
                if (!rules_.tolerance || !value || !wanted) return false;
                return std::abs(*value - *wanted) <=
                       std::max(rules_.tolerance->absolute, rules_.tolerance->relative * std::abs(*wanted));
            });
    }

private:
    /// Tokens, and one by one the whitespace bytes that count.
    Strings pieces(const std::string& text) const {
        Strings found;
        bool in_token = false;
        for (const char byte : text) {
            const bool counts = rules_.spacing == Spacing::exact || (rules_.spacing == Spacing::lines && byte == '\n');
            if (is_space(byte) ? counts : !in_token) found.emplace_back();
            if (!is_space(byte) || counts) found.back() += byte;
            in_token = !is_space(byte);
        }
        while (rules_.spacing == Spacing::lines && !found.empty() && found.back() == "\n") found.pop_back();
        return found;
    }

    Comparison rules_;
};

/// Two texts that are mostly alike, with tokens short enough to be numbers in a small window.
std::pair<std::string, std::string> similar_texts() {
    const auto token = rc::gen::element<std::string>("1", "1.0", "1.05", "+1", "10", "1e1", "a", "A", "ab", "-", "nan",
                                                     std::string(1, '\0'));
    const auto gap = rc::gen::element<std::string>(" ", " ", "\n", "  ", " \n", "\r\n", "\n\n", "\t");
    std::pair<std::string, std::string> texts;
    const auto add = [&](const rc::Gen<std::string>& piece) {
        const std::string first = *piece;
        texts.first += first;
        texts.second += *rc::gen::inRange(0, 8) == 1 ? *piece : first;
    };
    const auto edge = rc::gen::oneOf(gap, rc::gen::just<std::string>(""));
    add(edge);
    for (int count = *rc::gen::inRange(0, 12); count > 0; --count) {
        add(token);
        add(count > 1 ? gap : edge);
    }
    if (*rc::gen::inRange(0, 10) == 1) texts.first.resize(*rc::gen::inRange<std::size_t>(0, texts.first.size() + 1));
    if (*rc::gen::arbitrary<bool>()) std::swap(texts.first, texts.second);
    return texts;
}

RC_GTEST_PROP(Compare, AgreesWithTheNaiveComparatorAtEveryBufferBoundary, ()) {
    const auto [output, answer] = similar_texts();
    Comparison rules{*rc::gen::element(Spacing::tokens, Spacing::lines, Spacing::exact), *rc::gen::arbitrary<bool>()};
    if (*rc::gen::arbitrary<bool>()) rules.tolerance = *rc::gen::element(Tolerance{0.1, 0}, Tolerance{0, 0.01});
    const bool same = NaiveComparator(rules).same(output, answer);
    std::set<std::pair<std::uint64_t, std::uint64_t>> places;
    for (std::size_t block = 1; block <= output.size() + 1; ++block) {
        TextStream got(output);
        TextStream expected(answer, 1 + block % 3);
        const std::optional<Difference> difference = compare(got, expected, rules, {.reach = 6, .block = block});
        RC_ASSERT(difference.has_value() != same);
        if (difference) places.emplace(difference->got.line, difference->got.token);
    }
    RC_ASSERT(places.size() <= 1U);
}

TEST(Compare, SaysWhereAndWhatDiffers) {
    EXPECT_EQ(verdict_of("a b\nc dx\n", "a b\nc dy\n"), "line 2, token 2: expected dy, got dx");
    EXPECT_EQ(verdict_of("123", "1 23"), "line 1, token 1: expected 1, got 123");
    EXPECT_EQ(verdict_of("1\n", "1\n2\n"), "line 2, token 1: expected 2, got the end of the output");
    EXPECT_EQ(verdict_of("1\n2\n", "1\n"), "line 2, token 1: expected the end of the output, got 2");
    EXPECT_EQ(verdict_of("1 \n", "1\n", {Spacing::exact}), "line 1: expected a line break, got a space");
}

TEST(Compare, NamesTheLineThatIsATokenShortOrLong) {
    const std::string answer = "11 12 13\n21 22 23\n";
    for (const Spacing spacing : {Spacing::tokens, Spacing::lines, Spacing::exact}) {
        EXPECT_EQ(verdict_of("11 12\n21 22 23\n", answer, {spacing}), "line 1 ends early: expected 13 as token 3");
        EXPECT_EQ(verdict_of("11 12 13\n21 22", answer, {spacing}), "line 2 ends early: expected 23 as token 3");
        EXPECT_EQ(verdict_of("11 12 13 9\n21 22 23\n", answer, {spacing}),
                  "line 1 goes on: expected its end, got 9 as token 4");
    }
    EXPECT_EQ(verdict_of("0 0\n0 0 0\n0 0 1\n", "0 0 0\n0 0 0\n0 0 1\n"), "line 1 ends early: expected 0 as token 3");
}

TEST(Compare, DoesNotBlameALineThatIsOnlyLaidOutDifferently) {
    EXPECT_EQ(verdict_of("1 2\n3\n4 6\n", "1 2 3\n4 5\n"), "line 3 (2 in the answer), token 2: expected 5, got 6");
    EXPECT_EQ(verdict_of("1\n9\n3\n", "1 2 3\n"), "line 2 (1 in the answer), token 1: expected 2, got 9");
}

TEST(Compare, FindsADifferenceAtAnyOffsetOfALongText) {
    const std::string answer(2000, '7');
    for (std::size_t at = 0; at < answer.size(); ++at) {
        ASSERT_NE(verdict_of(std::string(answer).replace(at, 1, "8"), answer), "same") << at;
    }
}

TEST(Compare, OnlyFiniteDecimalsAreNumbers) {
    const Comparison rules{.tolerance = Tolerance{1e-6, 1e-6}};
    EXPECT_EQ(verdict_of("inf 1000000100 -0.0", "inf 1e9 0", rules), "same");
    for (const char* output : {"nan", "inf", "0x1", "1e999", "1.0x", "1,0", ""})
        EXPECT_NE(verdict_of(output, "1", rules), "same") << output;
    EXPECT_NE(verdict_of("0", "inf", rules), "same");
}

RC_GTEST_PROP(Compare, TrimmedLinesAgreeWithTrimmingEachLine, ()) {
    const auto lines_of = [](const std::string& text) {
        Strings lines;
        for (const std::string_view line : split(trim(text), '\n')) lines.emplace_back(trim(line));
        return lines;
    };
    const auto [output, answer] = similar_texts();
    TextStream got(output, 1);
    TextStream expected(answer);
    const Window window{.reach = 6, .block = *rc::gen::inRange<std::size_t>(1, 9)};
    RC_ASSERT(compare(got, expected, {Spacing::trimmed_lines}, window).has_value() ==
              (lines_of(output) != lines_of(answer)));
}

}  // namespace
}  // namespace judge
