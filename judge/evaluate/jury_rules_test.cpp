#include "evaluate/jury_rules.h"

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

}  // namespace
}  // namespace judge
