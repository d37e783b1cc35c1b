#include "package/pairing.h"

#include <algorithm>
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
                                   {"#.IN", "#.OUT"}};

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

}  // namespace
}  // namespace judge
