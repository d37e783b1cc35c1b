#include "evaluate/verdict_rules.h"

#include <csignal>

#include <gmock/gmock.h>

namespace judge {
namespace {

Outcome ended(Ending ending, int code, double seconds = 0.1, double mib = 1) {
    Outcome outcome;
    outcome.ending = ending;
    outcome.code = code;
    outcome.cpu = from_seconds(seconds);
    outcome.memory = mebibytes(mib);
    return outcome;
}

Verdict earned_by(const Outcome& outcome, bool refused_memory = false) {
    return rule_on_run(outcome, {}, refused_memory).value_or(Ruling()).verdict;
}

TEST(VerdictRules, ALimitThatWasPassedBetweenTwoLooksStillCounts) {
    EXPECT_EQ(earned_by(ended(Ending::exited, 0, 2, 1024)), Verdict::AC);
    EXPECT_EQ(earned_by(ended(Ending::exited, 0, 2.001)), Verdict::TLE);
    EXPECT_EQ(earned_by(ended(Ending::exited, 0, 1, 1025)), Verdict::MLE);
    EXPECT_EQ(earned_by(ended(Ending::signalled, SIGABRT, 2.001)), Verdict::TLE);
}

TEST(VerdictRules, ACrashIsMleOnlyForWantOfMemory) {
    EXPECT_EQ(earned_by(ended(Ending::signalled, SIGSEGV, 1, 500)), Verdict::RTE);
    EXPECT_EQ(earned_by(ended(Ending::signalled, SIGSEGV, 1, 1023)), Verdict::MLE);
    EXPECT_EQ(earned_by(ended(Ending::signalled, SIGABRT), true), Verdict::MLE);
    EXPECT_EQ(earned_by(ended(Ending::not_started, ENOENT)), Verdict::JE);
}

TEST(VerdictRules, AnObstacleExcusesAFailureButNoLimitThatWasPassed) {
    const auto hindered = [](Outcome outcome) {
        outcome.obstacle = "the disk is full";
        return outcome;
    };
    EXPECT_EQ(earned_by(hindered(ended(Ending::exited, 1))), Verdict::JE);
    EXPECT_EQ(earned_by(hindered(ended(Ending::signalled, SIGABRT)), true), Verdict::JE);
    EXPECT_EQ(earned_by(hindered(ended(Ending::exited, 1, 3))), Verdict::TLE);
    EXPECT_EQ(earned_by(hindered(ended(Ending::scratch_limit, 0))), Verdict::OLE);
    EXPECT_EQ(allowing_for_obstacle({Verdict::WA}, hindered({})).verdict, Verdict::JE);
    EXPECT_EQ(allowing_for_obstacle({Verdict::AC}, hindered({})).verdict, Verdict::AC);
    EXPECT_EQ(allowing_for_obstacle({Verdict::WA}, {}).verdict, Verdict::WA);
}

TEST(VerdictRules, AnInteractorsRejectionWinsOnlyIfItCameFirst) {
    const auto verdict = [](bool interactor_first, Verdict of_interactor) {
        return rule_on_dialogue({{}, ended(Ending::exited, 0), interactor_first}, Ruling{Verdict::RTE}, {of_interactor})
            .verdict;
    };
    EXPECT_EQ(verdict(true, Verdict::WA), Verdict::WA);
    EXPECT_EQ(verdict(false, Verdict::WA), Verdict::RTE);
    EXPECT_EQ(verdict(true, Verdict::AC), Verdict::RTE);
    EXPECT_EQ(verdict(false, Verdict::JE), Verdict::JE);
}

}  // namespace
}  // namespace judge
