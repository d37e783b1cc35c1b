#include "input/shrink/shrink.h"

#include <tuple>

#include <gmock/gmock.h>

#include "base/text.h"
#include "input/generator.h"
#include "input/shrink/test_inputs.h"
#include "input/test_formats.h"

namespace judge {
namespace {

using test_formats::InputFormat;
using test_formats::kInputFormats;
using test_formats::Numbers;
using test_formats::StrictReader;
using test_formats::Writer;

class Shrinking : public testing::TestWithParam<std::tuple<std::size_t, bool>> {};

TEST_P(Shrinking, ReachesTheSmallestValidInput) {
    const InputFormat& format = kInputFormats[std::get<0>(GetParam())];
    const bool validates = std::get<1>(GetParam());
    for (unsigned seed = 1; seed <= 2; ++seed) {
        const auto still_fails = [&](const std::string& text) {
            try {
                StrictReader reader(text);
                const bool fails = format.fails(reader);
                StrictReader::require(reader.at_end());
                return fails;
            } catch (const std::invalid_argument&) {
                // With no validator to stop it, an invalid input is likely to make two programs disagree.
                return !validates;
            }
        };
        Writer writer(seed);
        format.write(writer);
        ASSERT_TRUE(still_fails(writer.text)) << seed;
        EXPECT_TRUE(shrink(writer.text, {still_fails, validates}));
        EXPECT_THAT(writer.text, testing::MatchesRegex(format.smallest)) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, Shrinking,
                         testing::Combine(testing::Range<std::size_t>(0, kInputFormats.size()), testing::Bool()),
                         [](const auto& about) {
                             return std::string(kInputFormats[std::get<0>(about.param)].name) +
                                    (std::get<1>(about.param) ? "Validated" : "");
                         });

TEST(Shrink, WhateverTheTextTheResultStillFailsAndIsNoLonger) {
    for (unsigned seed = 0; seed < 25; ++seed) {
        Writer writer(seed);
        writer.word(writer.draw(0, 40), "0112233-  \n\n\nx");
        const std::string first = writer.text;
        std::string last = first;
        const auto still_fails = [&](const std::string& text) {
            const bool fails = std::hash<std::string>()(text) % 3 == 0;
            if (fails) last = text;
            return fails;
        };
        EXPECT_TRUE(shrink(writer.text, {still_fails, seed % 2 == 0}));
        EXPECT_EQ(writer.text, last);
        EXPECT_LE(last.size(), first.size());
    }
}

TEST(Shrink, SmallNumbersAreNotTakenForWidths) {
    const auto smallest = [](std::string text) {
        shrink(text, {[](const std::string&) { return true; }});
        return text;
    };
    EXPECT_EQ(smallest("9 4 3\n1 2\n2 3\n2 9\n8 5\n3 5\n9 1\n2 8\n"), "2 1 1\n1 2\n1 1\n");
    EXPECT_EQ(smallest("4 5 3\n.#...\n..#..\n#....\n...#.\n1 1 4 5\n2 2 3 4\n1 3 2 5\n"), "1 1 1\n.\n1 1 1 1\n");
    EXPECT_THAT(smallest("4 5\n.#..E\n..#..\n#S...\n...#.\n"),
                testing::MatchesRegex("[^SE]*(S[^SE]*E|E[^SE]*S)[^SE]*"));
}

TEST(Shrink, WhateverIsShrunkByAFormatFits) {
    std::size_t before = 0;
    std::size_t after = 0;
    for (const input::TestFormat& format : input::kTestFormats) {
        const input::FormatFile file("f", format.text);
        const input::Generator generator(file);
        std::string text;
        for (std::uint64_t seed = 0; text.size() < 12 || text.size() > 700; ++seed) text = generator.make(seed);
        before += text.size();
        const auto still_fails = [&](const std::string& candidate) {
            EXPECT_EQ(file.misfit_of(candidate), std::nullopt) << format.name << '\n' << candidate;
            return std::hash<std::string>()(candidate) % 4 != 0;
        };
        shrink(text, {still_fails}, {file, false});
        after += text.size();
    }
    EXPECT_LT(after, before / 2);
}

TEST(Shrink, WhatMustHoldTogetherGetsSmallTogether) {
    const auto smallest = [](const std::string& format, std::string text, const std::string& kept) {
        shrink(text, {[&](const std::string& candidate) { return contains(candidate, kept); }},
               {input::FormatFile("f", format), false});
        return text;
    };
    const std::string graph =
        "n m\na[n]\nrepeat m:\n u v w\nwhere\n1 <= a, w\n1 <= u, v <= n\nsimple(u, v)\nconnected(u, v)";
    EXPECT_THAT(smallest(graph, "5 6\n9 8 7 6 5\n1 2 4\n2 3 5\n3 4 77\n4 5 6\n5 1 8\n2 4 9\n", "77"),
                testing::MatchesRegex("2 1\n1 1\n(1 2|2 1) 77\n"));
    EXPECT_EQ(smallest("n s\na[n]\nwhere\n1 <= a\nsum(a) == s", "4 100\n10 20 33 37\n", "33"), "1 33\n33\n");
    EXPECT_EQ(smallest("n\ns\nwhere\nlength(s) == n\nbalanced(s)", "12\n()([()[]])()\n", "[]"), "2\n[]\n");
    EXPECT_EQ(smallest("n m\na[n * m]\nwhere\n1 <= n, m, a", "2 3\n5 6 7 8 99 4\n", "99"), "1 1\n99\n");
    EXPECT_EQ(smallest("s\nt\nwhere\nlength(s) == length(t)", "abcd\nwxyz\n", "y"), "a\ny\n");
    EXPECT_EQ(smallest("n\nx[n]\nwhere\n1 <= n\n2 <= x\ndecimals(x) == 2", "2\n17.25 9.50\n", "."), "1\n2.00\n");
}

TEST(Shrink, KeepsTheBestSoFarWhenTimeRunsOut) {
    std::string text = "8\n1 2 3 4 5 6 7 9\n";
    int asked = 0;
    EXPECT_FALSE(shrink(text, {[&](const std::string&) { return ++asked > 0; }, false, [&] { return asked < 1; }}));
    EXPECT_EQ(text, "4\n1 2 3 4\n");
}

}  // namespace
}  // namespace judge
