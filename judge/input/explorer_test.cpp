#include "input/explorer.h"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "input/test_formats.h"

namespace judge::input {
namespace {

using Reach = Explorer::Reach;
using testing::Contains;

Explorer explorer_of(const std::string& format, Reach reach, Literals literals = {}) {
    return {Generator(FormatFile("f", format)), std::move(literals), reach};
}

Strings rounds_of(const Explorer& explorer, std::size_t count) {
    Strings inputs;
    for (std::size_t round = 0; round < count; ++round) inputs.push_back(explorer.make(round, round));
    return inputs;
}

TEST(Exploring, EverySmallAndMediumInputFitsItsFormat) {
    for (const TestFormat& format : kTestFormats) {
        const Explorer explorer =
            explorer_of(format.text, Reach::all, {{7, 1000, Integer{1} << 62U}, {"ab", "S", "(("}});
        const FormatFile file("f", format.text);
        for (const std::string& input : rounds_of(explorer, 46))
            EXPECT_EQ(file.misfit_of(input), std::nullopt) << format.name << '\n' << input;
    }
}

TEST(Exploring, ItGoesFromTinyInputsToTheBoundsIfThoseAreKnown) {
    const std::string list = "n\na[n]\nwhere\n1 <= n <= 5000\n1 <= a <= 9\n";
    const auto sizes = [&](Reach reach) {
        std::vector<int> all;
        for (const std::string& input : rounds_of(explorer_of(list, reach), 201)) all.push_back(std::stoi(input));
        return all;
    };
    const std::vector<int> all = sizes(Reach::all);
    EXPECT_LE(*std::max_element(all.begin(), all.begin() + 40), 41);
    EXPECT_THAT(all, Contains(testing::AllOf(testing::Gt(100), testing::Lt(5000))));
    EXPECT_EQ(all.back(), 5000);
    EXPECT_LE(std::ranges::max(sizes(Reach::small)), 41);
}

TEST(Exploring, SomeLargeInputsHaveTheLeastStepBesideLargeValues) {
    const Explorer explorer = explorer_of("n k\na[n]\nwhere\n1 <= n <= 50\n1 <= k, a <= 10^9\n", Reach::large);
    EXPECT_THAT(rounds_of(explorer, 10), Contains(testing::ContainsRegex("^50 1\n.*[0-9]{8}")));
}

TEST(Exploring, NumbersAndStringsFromTheSourcesComeUp) {
    EXPECT_THAT(rounds_of(explorer_of("x\nwhere\n1 <= x <= 1e9\n", Reach::all, {{31415926}, {}}), 100),
                Contains("31415926\n"));
    EXPECT_THAT(
        rounds_of(explorer_of("s\nwhere\ns matches [a-z]+\nlength(s) <= 50\n", Reach::all, {{}, {"kruskal"}}), 100),
        Contains(testing::HasSubstr("kruskal")));
}

TEST(Exploring, NamesMeetAtDifferentEndsOfTheirRanges) {
    const Explorer explorer = explorer_of("a b c\nwhere\n-1000 <= a, b, c <= 1000\n", Reach::small);
    const Strings inputs = rounds_of(explorer, 1500);
    for (const char* corner : {"0 1000 -1000\n", "1000 0 1000\n", "-1000 -1000 0\n"})
        EXPECT_THAT(inputs, Contains(corner));
}

TEST(Exploring, ALargeListMayCountUpFromItsLowestValue) {
    EXPECT_THAT(rounds_of(explorer_of("a[5]\nwhere\n3 <= a <= 1000\n", Reach::large), 4), Contains("3 4 5 6 7\n"));
}

TEST(Exploring, AnEarlyLargeInputHasOnlyWideRanges) {
    const Explorer explorer = explorer_of(
        "n\nrepeat n:\n one of:\n  1 x\n  2 l r\nwhere\nn <= 200\n1 <= x <= n\n1 <= l <= r <= n\n", Reach::large);
    const FormatFile wide("", "n\nrepeat n:\n 2 l r\nwhere\nn == 200\nr - l >= 190\n");
    EXPECT_TRUE(std::ranges::any_of(rounds_of(explorer, 3), [&](const auto& input) { return !wide.misfit_of(input); }));
    EXPECT_THAT(explorer.shape_of(2), testing::HasSubstr("wide ranges, one kind of line"));
}

TEST(Exploring, ALargeStringMayBeAFewLongRuns) {
    std::string word = explorer_of("s\nwhere\ns matches [a-z]+\nlength(s) <= 1000\n", Reach::large).make(4, 4);
    EXPECT_EQ(word.size(), 1001);
    word.erase(std::unique(word.begin(), word.end()), word.end());
    EXPECT_THAT(word.size(), testing::AllOf(testing::Gt(2), testing::Lt(10)));
}

}  // namespace
}  // namespace judge::input
