#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

class KeptRules : public EndToEnd {
protected:
    void SetUp() override {
        write(
            {{"echo", kEcho}, {"sum", kSum}, {"gen", script("echo $(($1 % 10)) ${2:-1}")}, {"zero", script("echo 0")}});
    }

    void keep(const std::string& settings) const { write({{"judge.yaml", settings}}); }
};

TEST_F(KeptRules, AHintSaysWhichLineKeepsItsFlagAndThatLineWorks) {
    for (const auto& [output, answer, line] :
         {std::tuple("0.3333333", "0.33333333333", "tolerance: 1e-6"), {"yes", "YES", "ignore_case: true"}}) {
        keep("");
        EXPECT_EQ(verdict_on("echo", output, answer), "WA");
        EXPECT_THAT(last_.err, AllOf(HasSubstr(line), HasSubstr("judge.yaml")));
        keep(line);
        EXPECT_EQ(verdict_on("echo", output, answer), "AC");
    }
}

TEST_F(KeptRules, AFlagOverridesOnlyItsOwnKey) {
    keep("compare: lines\nignore_case: true\n");
    EXPECT_EQ(verdict_on("echo", "a\nb\n", "A B\n"), "WA");
    EXPECT_EQ(verdict_on("echo", "a\nb\n", "A B\n", {"--compare", "tokens"}), "AC");
}

TEST_F(KeptRules, LooserRulesFromFurtherUpAreMentioned) {
    keep("tolerance: 0.5\n");
    write({{"b/test/1.in", "4\n"}, {"b/test/1.out", "3\n"}});
    EXPECT_EQ(verdicts({"echo", "b/test"}), "AC");
    EXPECT_THAT(last_.err, HasSubstr("compared with a tolerance, as judge.yaml says"));
}

TEST_F(KeptRules, AWrongValueIsRefusedWithItsLine) {
    write(kSumCase);
    for (const auto& [settings, complaint] :
         {std::pair("name: x\ncompare: words\n", "judge.yaml:2: compare takes one of"),
          {"tolerance: 6\n", "judge.yaml:1: "},
          {"ignore-case: true\n", "did you mean ignore_case"},
          {"convention: polygon\n", "convention takes one of"},
          {"checker: echo\ntolerance: 1e-6\n", "judge.yaml:2: tolerance has no say here"}}) {
        keep(settings);
        EXPECT_THAT(refusal({"test", "sum", "cases"}), HasSubstr(complaint));
    }
}

TEST_F(KeptRules, StressNeedsNoFlagsOnceTheyAreKept) {
    keep("reference: sum\ngenerator: gen 70\nvalidator: valid\n");
    write({{"valid", script("read a b; [ \"$b\" = 70 ] && exit 42; exit 43")}});
    const Ran ran = judge({"stress", "zero", "--seed", "3"});
    EXPECT_THAT(ran.out, AllOf(HasSubstr("gen 3 70"), Not(HasSubstr("unchecked")))) << ran.err;
    EXPECT_EQ(read("counterexample-1.in"), "0 70\n");
}

TEST_F(KeptRules, ACheckerInTestlibsOrderGetsTheRemedy) {
    write(
        {{"check.py",
          "import sys\noutput, answer = (open(name).read() for name in sys.argv[2:])\nsys.exit(output != answer)\n"}});
    keep("checker: check.py\n");
    EXPECT_EQ(verdict_on("sum", "1 2\n", "3\n"), "JE");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("--convention"), HasSubstr("convention: testlib")));
    keep("checker: check.py\nconvention: testlib\n");
    EXPECT_EQ(verdict_on("sum", "1 2\n", "3\n"), "AC");
    EXPECT_EQ(verdict_on("zero", "1 2\n", "3\n"), "WA");
}

TEST_F(KeptRules, ACheckerThatAcceptsWithoutReadingTheOutputIsPointedOut) {
    write({{"check", script("[ $(cat \"$2\") = 3 ] && exit 42; exit 43")}});
    verdict_on("zero", "1 2\n", "3\n", {"--checker", "check"});
    EXPECT_THAT(last_.err, HasSubstr("seems to accept without reading the output"));
}

TEST_F(KeptRules, AValidatorThatOnlyAssertsGetsTheRemedy) {
    const std::string asserts = "import sys\na, b = map(int, input().split())\nassert a < 5\n";
    const Strings stress{"stress", "sum", "--generator", "gen", "--validator", "valid.py", "--seed", "0", "-j", "1"};
    write({{"valid.py", asserts}});
    EXPECT_THAT(refusal(stress), HasSubstr("if it only asserts, end it with sys.exit(42)"));
    write({{"valid.py", asserts + "sys.exit(42)\n"}});
    EXPECT_THAT(refusal(stress), AllOf(HasSubstr("gen 5 makes an invalid input"), HasSubstr("`assert a < 5`")));
}

}  // namespace
}  // namespace judge
