#include "jobs/verify/expectations.h"

#include <chrono>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "prepare/time_limit.h"

namespace judge {
namespace {

using enum Verdict;

std::string complaint_about(const std::vector<Expectation>& demands, const std::vector<Verdict>& verdicts) {
    RunResult run;
    for (const Verdict verdict : verdicts)
        run.cases.push_back({run.cases.empty() ? "sample/1" : "secret/1", verdict, {}, {}, {}, "", {}, {"so"}});
    return assess({"v", {}, demands}, run).complaint;
}

TEST(Expectations, ARequiredVerdictHasToHappenAndNoOtherMay) {
    const std::vector<Expectation> wrong{{.permitted = {AC, WA}, .required = {WA}}};
    EXPECT_EQ(complaint_about(wrong, {AC, WA}), "");
    EXPECT_THAT(complaint_about(wrong, {AC, AC}), testing::HasSubstr("passes every case"));
    EXPECT_EQ(complaint_about(wrong, {WA, MLE}), "got MLE on secret/1, where only AC or WA is expected");
    EXPECT_EQ(complaint_about(wrong, {WA, JE}), "could not be judged on secret/1");
}

TEST(Expectations, ADemandMayCoverSomeCasesOrAskForAMessage) {
    EXPECT_EQ(complaint_about({{.permitted = {AC}, .cases = "sample"}, {.message = "so"}}, {AC, WA}), "");
    EXPECT_EQ(complaint_about({{.required = {WA}, .cases = "sample"}}, {AC, WA}),
              "does not get WA on any case in sample");
    EXPECT_EQ(complaint_about({{.message = "So"}}, {WA}), "is not told \"So\" on any case");
}

TEST(Expectations, TheInferredLimitIsTheLeastStepThatLeavesRoom) {
    using namespace std::chrono_literals;
    EXPECT_EQ(limit_above(0ms, {}), 1s);
    EXPECT_EQ(limit_above(500ms, {}), 1s);
    EXPECT_EQ(limit_above(501ms, {}), 2s);
    EXPECT_EQ(limit_above(110ms, {.above_passing = 5, .step = 250ms}), 750ms);
}

TEST(Expectations, AnOverallVerdictIsTheFirstFailuresAndMayBeCe) {
    EXPECT_EQ(complaint_about({{.overall = {WA}}}, {WA, TLE}), "");
    EXPECT_EQ(complaint_about({{.overall = {AC, WA}}}, {TLE, WA}), "ends as TLE, where AC or WA is expected");
    EXPECT_EQ(complaint_about({{.overall = {CE}}}, {AC}), "ends as AC, where CE is expected");
    RunResult run;
    run.compile_error = "no";
    EXPECT_EQ(assess({"v", {}, {{.overall = {CE}}}}, run).complaint, "");
    EXPECT_EQ(assess({"v", {}, {{.required = {WA, TLE, RTE}}}}, run).complaint, "does not compile");
}

TEST(Expectations, ARuleThatMatchesNoCaseIsAFault) {
    const Case test{"secret/easy/1", "", "", {}};
    EXPECT_THAT(rules_for_no_case({"v", {}, {{}, {.cases = "secret/easy"}, {.cases = "secret/eazy"}}}, {&test}),
                testing::ElementsAre("v has a rule for secret/eazy, which matches no case"));
}

TEST(Expectations, TheMarginOfATimeoutIsTakenOnTheCasesOfItsRule) {
    using namespace std::chrono_literals;
    RunResult run;
    run.cases = {{"a", TLE, 2100ms}, {"b", TLE, 3000ms}};
    EXPECT_EQ(check_margin({"v", {}, {{.required = {TLE}}}}, run, {}), std::nullopt);
    EXPECT_THAT(check_margin({"v", {}, {{.required = {TLE}, .cases = "a"}}}, run, {}).value_or(""),
                testing::HasSubstr("only 2.1 s in a"));
}

}  // namespace
}  // namespace judge
