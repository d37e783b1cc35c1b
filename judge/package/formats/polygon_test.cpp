#include <gmock/gmock.h>

#include "package/loose.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Polygon : public testing::Test, public TestFolder {
protected:
    Problem with_assets(const std::string& assets, const std::string& files = "") const {
        write({{"problem.xml", R"(<problem><judging>
            <testset name="pre"><time-limit>500</time-limit><test-count>1</test-count>
                <input-path-pattern>p/t%d.in</input-path-pattern><answer-path-pattern>p/t%d.ok</answer-path-pattern></testset>
            <testset name="tests"><time-limit>2000</time-limit><test-count>2</test-count>
                <tests><test group="a"/><test group="b"/></tests></testset>
            </judging>)" + files + "<assets>" +
                                   assets + "</assets></problem>"}});
        for (const char* file : {"p/t1.in", "p/t1.ok", "tests/01", "tests/01.a", "tests/02", "tests/03", "s.py"})
            write({{file, ""}});
        return load_loose_cases(top());
    }
};

TEST_F(Polygon, EveryTestsetIsReadWithItsLimitsAndGroups) {
    const Problem problem = with_assets("");
    const std::vector<const Case*> cases = problem.cases();
    const auto called = [](const char* name) { return testing::Pointee(testing::Field(&Case::name, name)); };
    ASSERT_THAT(cases, ElementsAre(called("01"), called("02"), called("pre/01")));
    EXPECT_EQ(problem.limits.time, 2s);
    EXPECT_EQ(cases[0]->settings->time_limit, std::nullopt);
    EXPECT_EQ(cases[2]->settings->time_limit, 500ms);
    EXPECT_THAT(cases[1]->settings->testlib_options, ElementsAre("--testset", "tests", "--group", "b"));
    EXPECT_EQ(cases[1]->answer, "");
    EXPECT_EQ(cases[2]->answer, at("p/t1.ok"));
    EXPECT_THAT(problem.notes, ElementsAre(HasSubstr("tests/03: the problem lists no such test")));
    EXPECT_EQ(*load_single_case(at("tests/01")).cases().at(0)->settings, *cases[0]->settings);
    fs::remove(at("p/t1.in"));
    EXPECT_THAT(error_from([&] { load_loose_cases(top()); }), HasSubstr("has 2 of its 3 tests, and lacks"));
}

TEST_F(Polygon, AnExtraTagTakesThePlaceOfTheOwnOnItsCases) {
    const Problem problem = with_assets(R"(<solutions>
        <solution tag="time-limit-exceeded-or-memory-limit-exceeded"><source path="s.py"/><extra-tags>
            <extra-tag group="a" tag="accepted"/><extra-tag testset="pre" tag="wrong-answer"/></extra-tags></solution>
        <solution tag="do-not-run"><source path="s.py"/></solution>
        <solution tag="accepted"><source path="lost.py"/></solution></solutions>)");
    ASSERT_EQ(problem.programs.variants.size(), 1);
    const Variant& variant = problem.programs.variants[0];
    EXPECT_TRUE(variant.is_forbidden("01", Verdict::TLE));
    EXPECT_FALSE(variant.is_forbidden("02", Verdict::MLE));
    EXPECT_TRUE(variant.is_forbidden("02", Verdict::RTE));
    EXPECT_FALSE(variant.is_forbidden("pre/01", Verdict::WA));
    EXPECT_THAT(problem.setter_notes,
                ElementsAre(HasSubstr("do-not-run"), HasSubstr("lost.py: its source is missing")));
}

TEST_F(Polygon, TheJurysOwnTestsAreRead) {
    const Problem problem = with_assets(R"(<validators><validator><source path="s.py"/><testset>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <tests><test verdict="valid"/><test verdict="invalid" group="a"/></tests></testset></validator></validators>)");
    EXPECT_EQ(problem.jury_tests.valid_inputs.at(0).input, at("tests/01"));
    EXPECT_THAT(problem.jury_tests.invalid_inputs.at(0).settings->testlib_options, ElementsAre("--group", "a"));
}

TEST_F(Polygon, WhatCannotBeRunIsRefusedByName) {
    EXPECT_THAT(error_from([&] { with_assets(R"(<checker name="std::rcmp6.cpp"><binary path="c.exe"/></checker>)"); }),
                HasSubstr("no source for its checker std::rcmp6.cpp"));
    const std::string grader =
        R"(<files><resources><file path="g.cpp"><assets><asset name="solution"/></assets></file></resources></files>)";
    EXPECT_THAT(error_from([&] { with_assets("", grader); }), HasSubstr("g.cpp is built into solutions"));
}

}  // namespace
}  // namespace judge
