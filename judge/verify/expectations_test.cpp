#include "verify/expectations.h"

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
        run.cases.push_back({run.cases.empty() ? "sample/1" : "secret/1", verdict, {}, {}, {}, "said so"});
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

}  // namespace
}  // namespace judge
