#include "evaluate/jury/rules.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

JuryReply replied(Convention convention, int status, const std::string& said = "") {
    JuryReply reply{"it", convention, {}, {}};
    reply.outcome.ending = Ending::exited;
    reply.outcome.code = status;
    reply.outcome.error_output = said;
    return reply;
}

TEST(JuryRules, OnlyOneStatusAcceptsInEachConvention) {
    for (int status = 0; status < 256; ++status) {
        const auto verdict = [&](Convention convention) { return rule_on_check(replied(convention, status)).verdict; };
        EXPECT_EQ(verdict(Convention::icpc) == Verdict::AC, status == 42);
        EXPECT_EQ(verdict(Convention::icpc) == Verdict::WA, status == 43);
        EXPECT_EQ(verdict(Convention::testlib) == Verdict::AC, status == 0);
    }
    JuryReply killed = replied(Convention::icpc, 42);
    killed.outcome.ending = Ending::signalled;
    EXPECT_EQ(rule_on_check(killed).verdict, Verdict::JE);
}

TEST(JuryRules, WhatATestlibCheckerQuotesIsNotItsVerdict) {
    const auto verdict = [](int status, const std::string& said) {
        return rule_on_check(replied(Convention::testlib, status, said)).verdict;
    };
    EXPECT_EQ(verdict(0, "ok two lines:\npartially correct (0)\n"), Verdict::AC);
    EXPECT_EQ(verdict(0, "reading\npartially correct (0) ok \n"), Verdict::WA);
    EXPECT_EQ(verdict(1, "wrong answer found\nTraceback (most recent call last):\n"), Verdict::WA);
    EXPECT_EQ(verdict(1, "Traceback (most recent call last):\nwrong answer \n"), Verdict::JE);
}

TEST(JuryRules, APythonCrashIsNamedByItsLastLine) {
    const Ruling ruling =
        rule_on_check(replied(Convention::icpc, 1, "Traceback (most recent call last):\n  File\nNameError: c\n"));
    EXPECT_THAT(ruling.message, testing::EndsWith("(reject): NameError: c"));
    EXPECT_EQ(ruling.hint, "");
}

TEST(JuryRules, ACmsScoreIsTheFirstLine) {
    const auto verdict = [](const char* printed) {
        return rule_on_check(replied(Convention::cms, 0), printed).verdict;
    };
    EXPECT_EQ(verdict("1.0\r\nwell done\n"), Verdict::AC);
    EXPECT_EQ(verdict("0.99\n1\n"), Verdict::WA);
    EXPECT_EQ(verdict("\n1\n"), Verdict::JE);
}

TEST(JuryRules, ATestlibValidatorMayEndAsAPackagesMust) {
    EXPECT_EQ(rule_on_validation(replied(Convention::testlib, 42)).verdict, Verdict::AC);
    EXPECT_EQ(rule_on_validation(replied(Convention::testlib, 3)).verdict, Verdict::WA);
    EXPECT_EQ(rule_on_validation(replied(Convention::icpc, 0)).verdict, Verdict::WA);
}

TEST(JuryRules, TestlibsPointsAreACreditAndNoAcceptance) {
    JuryReply reply = replied(Convention::testlib, 7, "points 7.5 close enough\n");
    const Ruling in_points = rule_on_check(reply);
    EXPECT_EQ(in_points.verdict, Verdict::WA);
    EXPECT_EQ(in_points.credit.points, 7.5);

    reply.gives_percent = true;
    EXPECT_EQ(rule_on_check(reply).credit.share, 0.075);
    reply.outcome.error_output = "points 100\n";
    EXPECT_EQ(rule_on_check(reply).verdict, Verdict::AC);

    const Ruling without_number = rule_on_check(replied(Convention::testlib, 7, "points nan\n"));
    EXPECT_EQ(without_number.verdict, Verdict::WA);
    EXPECT_FALSE(without_number.credit.is_given());
}

TEST(JuryRules, PartiallyCorrectIsAPercentageWhateverTheStatus) {
    for (const int status : {0, 1, 3, 40, 56}) {
        const Ruling ruling = rule_on_check(replied(Convention::testlib, status, "partially correct (40) short\n"));
        EXPECT_EQ(ruling.verdict, Verdict::WA);
        EXPECT_EQ(ruling.credit.share, 0.4);
    }
}

TEST(JuryRules, ACmsScoreIsTheCasesShare) {
    EXPECT_EQ(rule_on_check(replied(Convention::cms, 0), "0.25\n").credit.share, 0.25);
}

TEST(JuryRules, AScoreGraderPrintsAVerdictAndAScore) {
    const JuryReply reply = replied(Convention::icpc, 0);
    EXPECT_EQ(rule_on_grading(reply, "TLE 12.5\n").verdict, Verdict::TLE);
    EXPECT_EQ(rule_on_grading(reply, "AC 12.5\n").score, 12.5);
    for (const char* printed : {"", "AC", "AC many", "AC 1 2", "JE 0", "OK 1", "AC nan"})
        EXPECT_EQ(rule_on_grading(reply, printed).verdict, Verdict::JE) << printed;
    EXPECT_EQ(rule_on_grading(replied(Convention::icpc, 1), "AC 1\n").verdict, Verdict::JE);
}

}  // namespace
}  // namespace judge
