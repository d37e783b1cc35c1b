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
    write({{"problem.xml", R"(<problem><judging run-count="2"/></problem>)"}});
    EXPECT_THAT(error_from([&] { load_loose_cases(top()); }), HasSubstr("multi-pass"));
}

TEST_F(Polygon, WhatIsBuiltIntoSolutionsIsAGrader) {
    const auto built_in = [&](const Strings& files) {
        std::string resources = R"(<file path="files/other.cpp"/>)";
        for (const std::string& file : files) {
            write({{"files/" + file, ""}});
            resources += fmt::format(R"(<file path="files/{}"><assets><asset name="solution"/></assets></file>)", file);
        }
        return with_assets("", "<files><resources>" + resources + "</resources></files>").programs.graders;
    };
    EXPECT_THAT(built_in({"add.h", "g.cpp", "tools.py", "grader.py"}),
                testing::UnorderedElementsAre(at("files/g.cpp"), at("files/grader.py")));
    EXPECT_THAT(error_from([&] { built_in({"g.cpp", "h.cpp"}); }), HasSubstr("one grader for each language"));
}

TEST_F(Polygon, GroupsAndPointsBecomeScoring) {
    const auto with_groups = [&](const std::string& groups) {
        write({{"problem.xml", R"(<problem><judging treat-points-from-checker-as-percent="true"><testset name="tests">
            <tests><test points="5"/><test group="a" points="10"/><test group="a" points="20"/>
                <test group="b" points="7.5"/></tests><groups>)" +
                                   groups + R"(</groups></testset>
            <testset name="pre"><tests><test points="9"/></tests></testset></judging></problem>)"}});
        for (const char* file : {"tests/01", "tests/02", "tests/03", "tests/04", "pre/01"}) write({{file, ""}});
        return load_loose_cases(top());
    };
    const auto needs = [](const std::string& name, const std::string& other) {
        return fmt::format(R"(<group name="{}" points-policy="complete-group"><dependencies><dependency group="{}"/>
            </dependencies></group>)",
                           name, other);
    };
    const Group root = with_groups(needs("a", "b")).root;
    EXPECT_EQ(root.scoring, (Scoring{.worth_by_case = {{"01", 5}}, .worth = 0}));
    ASSERT_EQ(root.groups.size(), 3);
    EXPECT_EQ(root.groups[0].scoring, (Scoring{.aggregation = Aggregation::min_share,
                                               .max_score = 30,
                                               .worth_by_case = {{"02", 10}, {"03", 20}},
                                               .worth = 30,
                                               .required_groups = {"b"}}));
    EXPECT_EQ(root.groups[1].scoring, (Scoring{.worth_by_case = {{"04", 7.5}}, .worth = 0}));
    EXPECT_FALSE(root.groups[2].scoring.value().is_counted);
    EXPECT_TRUE(root.groups[0].cases.at(0).settings->gives_percent);
    EXPECT_THAT(error_from([&] { with_groups(needs("a", "b") + needs("b", "a")); }), HasSubstr("in a circle"));
    EXPECT_THAT(error_from([&] { with_groups(needs("a", "c")); }), HasSubstr("a depends on c, and there is no such"));
    EXPECT_FALSE(with_assets("").is_scored());
}

TEST_F(Polygon, ATestlibGeneratorTakesASeedLastOrWritesTestsByNumber) {
    write({{"problem.xml", R"(<problem><judging><testset><tests><test cmd="g -n 'a b'"/><test cmd="many"/>
                <test cmd="many"/></tests></testset></judging>
                <assets><solutions><solution tag="main"><source path="s.py"/></solution></solutions></assets></problem>)"},
           {"files/g.cpp", "registerGen(argc, argv, 1);"},
           {"files/many.cpp", "registerGen(argc, argv, 1); startTest(2);"},
           {"s.py", ""}});
    const Recipe recipe = load_loose_cases(top()).recipe.value();
    ASSERT_EQ(recipe.series.size(), 1);
    EXPECT_THAT(recipe.series[0].call_with(7).arguments, ElementsAre("-n", "a b", "7"));
    EXPECT_EQ(recipe.cases.at("01").written_file, "");
    EXPECT_EQ(recipe.cases.at("03").written_file, "3");
}

}  // namespace
}  // namespace judge
