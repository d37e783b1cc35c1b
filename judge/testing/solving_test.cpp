// A problem's folder in a contest: what needs no operand, and what a search leaves there.

#include "testing/end_to_end.h"

namespace judge {
namespace {

const std::string kReadPair = "a, b = map(int, input().split())\n";
const std::string kLarger = kReadPair + "print(max(a, b))\n";
const std::string kAlmostLarger = kReadPair + "print(max(a, b) + (a == b))\n";

class Solving : public EndToEnd {
protected:
    void SetUp() override {
        write({{"test/1.in", "1 4\n"}, {"test/1.out", "4\n"}, {"test/2.in", "7 3\n"}, {"test/2.out", "7\n"}});
    }

    Ran stress(const Strings& more = {}) const { return judge(Strings{"stress", "--seed", "1"} + more); }

    /// Runs the last `again` line in the plainest shell.
    Ran again(const Ran& ran) {
        const std::string text = ran.text();
        const std::size_t start = text.find("judge", text.rfind("  again ")) + 5;
        Invocation shell = invocation({});
        shell.arguments = {"sh", "-c", "\"$0\"" + text.substr(start, text.find('\n', start) - start), executable_};
        return Child(shell).wait();
    }
};

TEST_F(Solving, MainIsTheSolutionOfEveryCommand) {
    write({{"main.py", kLarger}, {"other.py", "print(0)\n"}, {"brute.py", kLarger}});
    EXPECT_EQ(verdicts({}), "AC AC");
    EXPECT_EQ(judge({"run", "2"}).out, "7\n");
    EXPECT_EQ(stress({"--rounds", "5"}).status, 0);
    EXPECT_THAT(judge({"submit", "--to", "browser"}).text(), HasSubstr("source    main.py"));
}

TEST_F(Solving, TheOnlySourceWithNoOtherRoleIsTheSolution) {
    write({{"a.py", "from lib import larger\n" + kReadPair + "print(larger(a, b))\n"},
           {"lib.py", "larger = max\n"},
           {"Brute.java", ""},
           {"gen.py", ""},
           {"valid.py", ""},
           {"any.py", "def check(input, output, answer):\n    pass\n"},
           {"debug.h", ""},
           {"judge.yaml", "validator: valid.py\n"}});
    EXPECT_EQ(verdicts({}), "AC AC");
    EXPECT_EQ(report_["runs"][0]["solution"], "a.py");
    write({{"slow.py", kLarger}, {"judge.yaml", ""}});
    EXPECT_THAT(refusal({"test"}), HasSubstr("any of a.py, slow.py, valid.py"));
}

TEST_F(Solving, TwoMainsOrNoSourceAreNoSolution) {
    EXPECT_THAT(refusal({"run"}), HasSubstr("no solution in this folder"));
    write({{"main.py", kLarger}, {"main.cpp", ""}});
    EXPECT_THAT(refusal({"submit"}), HasSubstr("main.cpp, main.py"));
}

TEST_F(Solving, ALoneOperandThatIsNoProgramNamesTheCasesAndAMistypedSourceDoesNot) {
    write({{"main.py", kLarger}, {"more/1.in", "2 2\n"}, {"more/1.out", "3\n"}});
    EXPECT_EQ(verdicts({"more"}), "WA");
    EXPECT_EQ(verdicts({"test/2.in"}), "AC");
    EXPECT_THAT(refusal({"test", "mian.py"}), HasSubstr("mian.py does not exist"));
    write({{"a.unknown", "print(1)\n"}});
    EXPECT_THAT(judge({"submit", "a.unknown", "--to", "browser", "--force"}).out, HasSubstr("source    a.unknown"));
}

TEST_F(Solving, WhatStressFindsFailsTestAndSubmitUntilItIsMendedOrDropped) {
    write({{"main.py", kAlmostLarger}, {"brute.py", kLarger}, {"test/z.in", "1 2\n"}, {"test/z.out", "2\n"}});
    EXPECT_THAT(stress().text(), AllOf(HasSubstr("the reference is brute.py"), HasSubstr("`rm counterexample-1.*`")));
    EXPECT_EQ(verdicts({}), "AC AC AC WA");
    EXPECT_THAT(last_.err, HasSubstr("`rm counterexample-1.*`"));
    EXPECT_THAT(judge({"submit", "--to", "browser"}).text(),
                HasSubstr("not submitted: it gets WA on counterexample-1"));
    EXPECT_EQ(verdicts({"main.py", "test"}), "AC AC AC");
    write({{"main.py", kLarger}});
    EXPECT_EQ(verdicts({}), "AC AC AC AC");
    fs::remove(at("counterexample-1.in"));
    EXPECT_EQ(verdicts({}), "AC AC AC");
}

TEST_F(Solving, ACounterexampleIsKeptBesideASolutionInAnotherFolder) {
    write({{"b/main.py", kAlmostLarger},
           {"b/brute.py", kLarger},
           {"b/1.in", "1 2\n"},
           {"b/1.out", "2\n"},
           {"b/gen.py", "print(3, 3)\n"}});
    EXPECT_THAT(stress({"b/main.py"}).out, HasSubstr("WA  b/counterexample-1.in"));
    EXPECT_EQ(verdicts({"b/main.py"}), "AC WA");
}

TEST_F(Solving, AmongSeveralSolutionsACounterexampleIsOnlyRunOnItsOwn) {
    write({{"a.py", kAlmostLarger}, {"b.py", kAlmostLarger}, {"slow.py", kLarger}});
    EXPECT_EQ(stress({"a.py", "--reference", "slow.py"}).status, 1);
    EXPECT_EQ(verdicts({"a.py"}), "AC AC WA");
    EXPECT_EQ(verdicts({"b.py"}), "AC AC");
    EXPECT_THAT(last_.err, HasSubstr("may be another solution's"));
}

TEST_F(Solving, ACounterexampleWithNoAnswerPassesIfTheRunEndsWell) {
    write({{"main.py", kReadPair + "print(max(a, b) + 0 // (a - b))\n"}, {"counterexample-1.in", "2 2\n"}});
    EXPECT_EQ(verdicts({}), "AC AC RTE");
    write({{"main.py", kLarger}, {"difference-1.in", "x\n"}, {"unjudged-1.in", "x\n"}});
    EXPECT_EQ(verdicts({}), "AC AC AC");
}

TEST_F(Solving, ACounterexampleMayBeGivenAnAnswerByHandAndAFlagsProgramIsNoRival) {
    write({{"a.py", kAlmostLarger},
           {"counterexample-1.in", "2 2\n"},
           {"counterexample-1.out", "2\n"},
           {"v.py", "exit(42)\n"}});
    EXPECT_EQ(verdicts({"--validator", "v.py"}), "AC AC WA");
}

TEST_F(Solving, ASolutionInAPackagesFolderKeepsItsCounterexamplesToo) {
    write({{"p/problem.yaml", "problem_format_version: 2025-09\nname: P\nlimits: {time_limit: 2}\n"},
           {"p/data/sample/1.in", "1 4\n"},
           {"p/data/sample/1.ans", "4\n"},
           {"p/data/secret/1.in", "7 3\n"},
           {"p/data/secret/1.ans", "7\n"},
           {"p/main.py", kAlmostLarger},
           {"p/brute.py", kLarger}});
    EXPECT_EQ(stress({"p/main.py"}).status, 1);
    EXPECT_EQ(verdicts({"p/main.py"}), "AC AC WA");
}

TEST_F(Solving, AFileThatImportsAProgramDoesNotTakeItsPlace) {
    write({{"sol.py", kLarger}, {"test_sol.py", "import sol\n"}});
    EXPECT_EQ(verdicts({}), "AC AC");
    write({{"timing.py", "import sol\n"}});
    EXPECT_THAT(refusal({"test"}), HasSubstr("sol.py, timing.py"));
}

TEST_F(Solving, AnInputOnWhichTheReferenceBreaksIsNoCase) {
    write({{"main.py", kLarger},
           {"brute.py", kReadPair + "assert a < 9\nprint(max(a, b))\n"},
           {"gen.py", "print(9, 9)\n"}});
    EXPECT_THAT(refusal({"stress"}), HasSubstr("kept as unjudged-1.in"));
    EXPECT_EQ(verdicts({}), "AC AC");
}

TEST_F(Solving, ABruteForceMustPassTheSamplesThatItCanFinish) {
    write({{"main.py", kLarger}, {"brute.py", kReadPair + "print(b)\n"}});
    EXPECT_THAT(refusal({"stress"}), HasSubstr("brute.py would be the reference, but it gets WA on 2"));
    EXPECT_EQ(stress({"--reference", "brute.py"}).status, 1);
    write({{"brute.py", kReadPair + "while a > 10**9: pass\nprint(max(a, b))\n"},
           {"test/3.in", "2000000000 1\n"},
           {"test/3.out", "2000000000\n"}});
    EXPECT_THAT(stress({"--rounds", "1"}).text(), AllOf(HasSubstr("passes 2 of 3 samples"), HasSubstr("1 round in")));
    write({{"brute.cpp", ""}});
    EXPECT_THAT(refusal({"stress"}), HasSubstr("both brute.cpp and brute.py"));
}

TEST_F(Solving, LargeInputsAreNotGivenToTheBruteForce) {
    write({{"main.py", kLarger},
           {"brute.py", "print(\n"},
           {"gen.py", "print(\n"},
           {"input.format", "a b\nwhere\n  1 <= a, b <= 9\n"}});
    EXPECT_EQ(stress({"--large", "--rounds", "2"}).status, 0);
}

TEST_F(Solving, AGeneratorThatIsFoundByNameTakesTurnsWithTheFormat) {
    write({{"main.py", kAlmostLarger}, {"brute.py", kLarger}, {"gen.py", "import sys\nprint(sys.argv[1], 98765)\n"}});
    EXPECT_THAT(stress().text(), AllOf(HasSubstr("the generator is gen.py"), HasSubstr("WA  counterexample"),
                                       Not(HasSubstr("from gen.py"))));
    write({{"main.py", kReadPair + "print(max(a, b) + (a == 7 and b == 98765))\n"}});
    EXPECT_THAT(stress().text(), HasSubstr("fails on the input from gen.py 7\n"));
    write({{"main.py", kAlmostLarger}});
    EXPECT_EQ(stress({"--generator", "gen.py", "--rounds", "50"}).status, 0);
}

TEST_F(Solving, TheFormatIsShownOnlyWhenItIsNew) {
    write({{"main.py", kLarger}});
    const auto shows_format = [&] { return contains(stress({"--rounds", "1"}).out, "where"); };
    EXPECT_TRUE(shows_format());
    EXPECT_FALSE(shows_format());
    write({{"test/3.in", "-500 70000\n"}});
    EXPECT_TRUE(shows_format());
}

TEST_F(Solving, ASmallCounterexampleIsShownWhole) {
    const std::string read = "rows = [input() for _ in range(25)]\n";
    const std::string last(150, 'z');
    write({{"main.py", read + "print(int(rows[24] == 'z' * 150))\n"},
           {"slow.py", read + "print(0)\n"},
           {"g.py", "print('a\\n' * 24 + 'z' * 150)\n"}});
    EXPECT_THAT(stress({"--reference", "slow.py", "--generator", "g.py"}).out, HasSubstr(last));
    EXPECT_THAT(judge({"test", "--only", "counterexample-1"}).out, HasSubstr(last));
}

TEST_F(Solving, ACaseOfANamedProblemOrFolderCanBeRun) {
    write({{"mine.py", "print(input().split()[0])\n"}, {"more/x.in", "12\n"}});
    EXPECT_EQ(judge({"run", "mine.py", "secret_cards/sample/1"}).out, "6\n");
    EXPECT_EQ(judge({"run", "more/x"}).out, "12\n");
    EXPECT_THAT(refusal({"run", "secret_cards/sample/99"}), HasSubstr("a case of secret_cards"));
}

TEST_F(Solving, EveryAgainLineRunsWhateverTheNames) {
    for (const std::string name :
         {"-x", "a b", "it's", "[1]", "*", "{a,b}", "a\\b", "$HOME", "a\tb", "\xFF", "a=b", "#", "~", "%s"}) {
        write(
            {{name + "/" + name + ".in", "2 2\n"}, {name + "/" + name + ".out", "2\n"}, {name + ".py", kAlmostLarger}});
        const Ran repeated = again(judge({"test", "--tool-accepts=" + name, "--", name + ".py", name}));
        EXPECT_THAT(repeated.text(), HasSubstr("1 WA of 1")) << name;
    }
    write({{"-b.py", kLarger}});
    EXPECT_EQ(again(stress({"--reference=-b.py", "--", "-x.py", "test"})).status, 1);
}

}  // namespace
}  // namespace judge
