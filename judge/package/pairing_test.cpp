#include "package/pairing.h"

#include <algorithm>
#include <map>
#include <random>
#include <set>
#include <utility>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/text.h"

namespace judge {
namespace {

using Layout = std::pair<const char*, const char*>;
const std::vector<Layout> kLayouts{{"sample-#.in", "sample-#.out"},
                                   {"#.in", "#.ans"},
                                   {"I.#", "O.#"},
                                   {"in/#.txt", "out/#.txt"},
                                   {"test_in/#", "test_out/#"},
                                   {"tests/#", "tests/#.a"},
                                   {"input/input#.txt", "output/output#.txt"},
                                   {"input#.txt", "output#.txt"},
                                   {"in#.txt", "ans#.txt"},
                                   {"in/random_#.in", "out/random_#.out"},
                                   {"#.IN", "#.OUT"},
                                   {"sum.in.#a", "sum.out.#a"},
                                   {"Test#/SUM.INP", "Test#/SUM.OUT"},
                                   {"A_input#.txt", "A_output#.txt"},
                                   {"ts#_input.txt", "ts#_expected_output.txt"},
                                   {"A.in#", "A.ans#"},
                                   {"sampleInput#.txt", "sampleOutput#.txt"},
                                   {"inputs/#.txt", "expected/#.txt"}};

TEST(Pairing, FindsExactlyTheCasesOfAnyLayoutInAnyOrderAmongStrays) {
    EXPECT_TRUE(rc::check([] {
        const Layout layout = *rc::gen::elementOf(kLayouts);
        const std::string folder = *rc::gen::element<std::string>("", "set a/", "x/y/");
        const auto numbers = *rc::gen::container<std::set<int>>(rc::gen::inRange(0, 500));
        Strings files{"README.md", folder + "a.cpp", folder + "notes.txt"};
        std::vector<std::pair<std::string, std::string>> expected;
        for (const int number : numbers) {
            const auto named = [&](const char* pattern) {
                return folder + replace_all(pattern, "#", std::to_string(number));
            };
            const bool answered = *rc::gen::inRange(0, 5) > 0;
            expected.emplace_back(named(layout.first), answered ? named(layout.second) : "");
            files.push_back(named(layout.first));
            if (answered) files.push_back(named(layout.second));
        }
        std::ranges::shuffle(files, std::mt19937(*rc::gen::arbitrary<unsigned>()));

        const Pairing pairing = pair_files(files);
        std::vector<std::pair<std::string, std::string>> found;
        for (const Pair& pair : pairing.pairs) found.emplace_back(pair.input, pair.answer);
        RC_ASSERT(found == expected);
        RC_ASSERT(pairing.orphans.empty() && pairing.ambiguities.empty());
    }));
}

TEST(Pairing, NoFileServesTwoCasesWhateverTheNames) {
    EXPECT_TRUE(rc::check([] {
        const auto piece =
            rc::gen::element<std::string>("in", "out", "input", "output", "/", ".", "1", "01", "txt", "a", "ans", "I");
        std::set<std::string> names;
        for (const auto& pieces :
             *rc::gen::container<std::vector<Strings>>(rc::gen::resize(6, rc::gen::container<Strings>(piece)))) {
            names.insert(joined(pieces, ""));
        }
        for (const Pair& pair : pair_files({names.begin(), names.end()}).pairs) {
            RC_ASSERT(names.erase(pair.input) == 1U);
            RC_ASSERT(pair.answer.empty() || names.erase(pair.answer) == 1U);
        }
    }));
}

TEST(Pairing, SaysWhatItPassesOverAndWhatItCannotTell) {
    const Pairing pairing = pair_files({"1.in", "1.ans", "1.out", "2.out", "3.in", "3.IN", "3.out"});
    EXPECT_EQ(pairing.pairs.front(), (Pair{"1", "1.in", "1.ans"}));
    EXPECT_THAT(pairing.outranked, testing::Contains("1.out"));
    EXPECT_THAT(pairing.orphans, testing::ElementsAre("2.out"));
    EXPECT_THAT(pairing.ambiguities, testing::ElementsAre(testing::HasSubstr("3.IN and 3.in")));
}

/// Each case as "NAME: INPUT ANSWER".
Strings cases_among(const std::string& files) {
    Strings lines;
    for (const Pair& pair : pair_files(split_words(files)).pairs)
        lines.push_back(fmt::format("{}: {} {}", pair.name, pair.input, pair.answer));
    return lines;
}

TEST(Pairing, ACaseIsCalledAsItsInputIsWithoutTheWordsThatDiffer) {
    for (const auto& [name, files] : std::map<std::string, std::string>{{"0", "input/input0.txt output/output0.txt"},
                                                                        {"1", "I.1 O.1"},
                                                                        {"01", "tests/01 tests/01.a"},
                                                                        {"2", "input_2.txt answer_2.txt"},
                                                                        {"x", "test_in/x.txt test_out/x.txt"},
                                                                        {"y.in", "in/y.in out/y.in"},
                                                                        {"input/z", "input/z.in input/z.out"},
                                                                        {"in-or-out", "in-or-out.in in-or-out.ans"},
                                                                        {"sum.1a", "sum.in.1a sum.out.1a"},
                                                                        {"A.1", "A.in1 A.ans1"},
                                                                        {"test4", "testin4.txt testout4.txt"},
                                                                        {"T/SUM", "T/SUM.INP T/sum.out"},
                                                                        {"big", "big/input.txt big/output.txt"},
                                                                        {"g/3", "in/g/3 out/g/3"}})
        EXPECT_THAT(cases_among(files), testing::ElementsAre(name + ": " + files));
}

TEST(Pairing, TwoLayoutsInOneFolderKeepTheirOwnAnswers) {
    EXPECT_THAT(cases_among("in1.txt input1.txt out1.txt output1.txt"),
                testing::ElementsAre("in1.txt: in1.txt out1.txt", "input1.txt: input1.txt output1.txt"));
}

TEST(Pairing, SuchAWordMayBePartOfWhatACaseOrAGroupIsCalled) {
    EXPECT_THAT(cases_among("all_in.in all_in.ans all_out.in all_out.ans"),
                testing::ElementsAre("all_in: all_in.in all_in.ans", "all_out: all_out.in all_out.ans"));
    EXPECT_THAT(cases_among("all_in.in all_out.in"),
                testing::ElementsAre("all_in: all_in.in ", "all_out: all_out.in "));
    EXPECT_THAT(cases_among("go-in/1.in go-in/1.ans go-out/1.in go-out/1.ans"),
                testing::ElementsAre("go-in/1: go-in/1.in go-in/1.ans", "go-out/1: go-out/1.in go-out/1.ans"));
    EXPECT_THAT(cases_among("in/1.in in/1.out out/1.out"), testing::ElementsAre("1: in/1.in out/1.out"));
}

TEST(Pairing, SourcesAndScratchFilesAreNoCases) {
    EXPECT_THAT(
        cases_among(
            "Input.java Output.java in1.py out1.py input.tex output.tex i.cpp o.cpp 1.in.bak 1.out.bak plugIn2.txt"),
        testing::IsEmpty());
    const Pairing pairing = pair_files(split_words("in.txt out.txt ans.txt a/a.cpp a/input.txt a/output.txt"));
    EXPECT_THAT(pairing.pairs, testing::IsEmpty());
    EXPECT_THAT(pairing.scratch, testing::UnorderedElementsAre("in.txt", "a/input.txt"));
    EXPECT_THAT(cases_among("1.in 1.ans 1.expected 2.in 2.sol 2.stdout"),
                testing::ElementsAre("1: 1.in 1.ans", "2: 2.in 2.sol"));
    EXPECT_THAT(cases_among("input.txt output.txt expected.txt"),
                testing::ElementsAre("input.txt: input.txt expected.txt"));
}

TEST(Pairing, NumberedFilesWithoutSuchWordsAreMentioned) {
    EXPECT_THAT(pair_files(split_words("1.in 1.out 1.hint 1.err q2.txt r2.txt notes3.txt")).unnamed,
                testing::ElementsAre("q2.txt", "r2.txt"));
}

}  // namespace
}  // namespace judge
