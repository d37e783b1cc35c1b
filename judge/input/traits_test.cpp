#include "input/traits.h"

#include <gmock/gmock.h>

#include "input/generator.h"

namespace judge::input {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Traits traits_of(const Strings& samples) {
    const Draft draft = draft_format({samples.begin(), samples.end()});
    const Generator generator(draft.format(Confidence::possible));
    Strings usual;
    while (usual.size() < 100) usual.push_back(generator.make(usual.size()));
    return {draft, samples, usual};
}

struct TraitExample {
    const char* trait;
    Strings samples;
    std::string without_it;
    std::string mended = {};  ///< Empty if nothing mends it.
};

const std::vector<TraitExample> kTraitExamples{
    {"symmetric", {"3\n5 12 31\n12 8 27\n31 27 9\n", "2\n7 4\n4 3\n"}, "2\n5 6\n7 8\n", "2\n5 6\n6 8\n"},
    {"diagonal", {"3\n0 12 31\n17 0 27\n33 25 0\n", "2\n0 4\n9 0\n"}, "2\n5 6\n7 8\n", "2\n0 6\n7 0\n"},
    {"border", {"4 5\n#####\n#..##\n##..#\n#####\n"}, "3 3\n...\n...\n...\n", "3 3\n###\n#.#\n###\n"},
    {"first and last cell", {"3 4\n>..#\n.#..\n..#<\n"}, "2 2\n##\n##\n", "2 2\n>#\n#<\n"},
    {"all cells of a differ", {"2 3\n11 15 12\n16 13 14\n"}, "2 2\n11 12\n13 11\n"},
    {"each value twice", {"3\n41 57 41 63 57 63\n", "1\n52 52\n"}, "2\n50 60 40 70\n", "2\n40 60 40 60\n"},
    {"never rises", {"6\n90 71 55 55 32 18\n", "1\n25\n"}, "3\n20 40 30\n", "3\n40 30 20\n"},
    {"from every vertex to all", {"4 5\n1 2\n2 3\n3 4\n4 1\n1 3\n"}, "3 2\n1 2\n2 3\n"},
    {"form no cycle", {"7 5\n1 2\n2 3\n4 5\n5 6\n5 7\n"}, "4 3\n1 2\n2 3\n3 1\n"},
    {"form cliques", {"5 4\n1 2\n2 3\n1 3\n4 5\n"}, "3 2\n1 2\n2 3\n"},
    {"no odd cycle", {"6 7\n1 4\n1 5\n2 4\n2 5\n3 5\n3 6\n2 6\n"}, "3 3\n1 2\n2 3\n3 1\n"},
    {"simple polygon",
     {"6\n10 10\n50 12\n30 25\n52 40\n11 45\n20 27\n"},
     "4\n10 10\n21 20\n20 10\n11 20\n",
     "4\n10 10\n20 10\n21 20\n11 20\n"},
    {"is convex", {"5\n10 10\n50 12\n60 30\n40 50\n11 45\n"}, "4\n10 10\n50 10\n20 20\n11 50\n"},
    {"follow one another", {"4\n10 20\n25 31\n40 47\n50 66\n"}, "2\n10 30\n20 40\n", "2\n10 20\n30 40\n"}};

TEST(Traits, WhatAllSamplesHaveIsMissedInOtherInputsAndMendedWhereItCanBe) {
    for (const auto& [trait, samples, without_it, mended] : kTraitExamples) {
        SCOPED_TRACE(trait);
        const Traits traits = traits_of(samples);
        EXPECT_THAT(traits.lacking_in(samples.front(), Confidence::possible), IsEmpty());
        EXPECT_THAT(traits.lacking_in(without_it, Confidence::possible), Contains(HasSubstr(trait)));
        if (mended.empty()) continue;
        EXPECT_EQ(traits.mended(without_it, Confidence::possible), mended);
    }
}

TEST(Traits, OneSampleWithoutATraitRulesItOut) {
    EXPECT_THAT(traits_of({"3\n5 12 31\n12 8 27\n31 27 9\n", "2\n5 6\n7 8\n"}).kept(Confidence::possible),
                Not(Contains(HasSubstr("symmetric"))));
}

TEST(Traits, WhatMayWellBeChanceIsKeptOnlyCloseToTheSamples) {
    const Traits of_few = traits_of({"3\n90 71 18\n"});
    EXPECT_THAT(of_few.kept(Confidence::possible), Contains(HasSubstr("never rises")));
    EXPECT_THAT(of_few.kept(Confidence::strong), IsEmpty());
    EXPECT_THAT(traits_of({"3\n5 12 31\n12 8 27\n31 27 9\n", "2\n15 2\n2 18\n"}).kept(Confidence::strong),
                Contains(HasSubstr("symmetric")));
}

}  // namespace
}  // namespace judge::input
