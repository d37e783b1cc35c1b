#include <csignal>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Counterexamples : public EndToEnd {
protected:
    void SetUp() override {
        write({{"good", script("read n; read list; s=0; for x in $list; do s=$((s + x)); done; echo $s")},
               {"bad", script("read n; read list; s=0; for x in $list; do s=$((s + x % 90)); done; echo $s")},
               {"gen", script("echo 4; echo 7 $(($1 % 100 + 1)) 12 5")},
               {"big.in", "8\n3 4 95 6 7 8 20 1\n"}});
    }

    std::string printed(int status, const Strings& arguments) const {
        const Ran ran = judge(arguments);
        EXPECT_EQ(ran.status, status) << ran.text();
        return ran.text();
    }

    /// Runs a command that finds a failure, then its `again` line in a shell, and returns that line.
    std::string again_after(const Strings& arguments, const std::string& verdict) const {
        const std::string text = printed(1, arguments);
        const std::size_t start = text.find("judge", text.find("  again "));
        std::string line = text.substr(start, text.find('\n', start) - start);
        Invocation how = invocation({});
        how.arguments = {"sh", "-c", "\"$0\"" + line.substr(5), executable_};
        const Ran ran = Child(how).wait();
        EXPECT_EQ(ran.status, 1) << line << ran.text();
        EXPECT_THAT(ran.out, HasSubstr(verdict + "  ")) << line;
        return line;
    }

    const Strings stress_{"stress", "bad", "--reference", "good", "--generator", "gen", "--seed", "70"};
    const Strings shrink_{"shrink", "bad", "big.in", "--reference", "good"};
};

TEST_F(Counterexamples, StressFindsTheSameRoundWithAnyNumberOfWorkers) {
    for (const char* workers : {"1", "5"}) {
        EXPECT_THAT(
            printed(1, stress_ + Strings{"-j", workers}),
            AllOf(HasSubstr("20 rounds in"), HasSubstr("20 distinct"), HasSubstr("gen 89"), HasSubstr("unchecked")));
        EXPECT_EQ(read("counterexample-1.in") + read("counterexample-1.ans"), "1\n90\n90\n");
    }
    EXPECT_FALSE(has("counterexample-2.in"));
    EXPECT_EQ(read("counterexample-1.original"), "4\n7 90 12 5\n");
    EXPECT_THAT(printed(0, stress_ + Strings{"--rounds", "19"}), HasSubstr("no failure found"));
}

TEST_F(Counterexamples, ABrokenProgramStopsStressByNameWithTheInputKept) {
    write({{"valid", script("echo too long >&2; exit 43")}});
    EXPECT_THAT(printed(2, stress_ + Strings{"--validator", "valid"}),
                HasSubstr("the generator gen 70 makes an invalid input"));
    write({{"good", script("echo oops >&2; exit 3")}});
    EXPECT_THAT(printed(2, stress_ + Strings{"-o", "kept.in"}), HasSubstr("the reference good exited with status 3"));
    EXPECT_EQ(read("kept.in"), "4\n7 71 12 5\n");
    write({{"mine.in", "question"}, {"mine.ans", "reply"}});
    EXPECT_THAT(printed(2, stress_ + Strings{"-o", "mine.in"}), HasSubstr("kept as unjudged-1.in"));
    EXPECT_EQ(read("mine.in") + read("mine.ans"), "questionreply");
    write({{"gen", script("exit 4")}});
    EXPECT_THAT(printed(2, stress_), HasSubstr("the generator gen exited with status 4"));
}

TEST_F(Counterexamples, AGeneratorThatIgnoresItsSeedIsPointedOut) {
    write({{"gen", script("echo 1; echo 1")}});
    EXPECT_THAT(printed(0, stress_ + Strings{"--rounds", "5"}), HasSubstr("every round had the same input"));
}

TEST_F(Counterexamples, AProblemBringsAllThatStressNeedsAndTakesTheCase) {
    write_sum_kit();
    EXPECT_THAT(printed(1, {"stress", "solution/variants/sum/wrong_answer/product.sh", "--seed", "1", "--save"}),
                Not(HasSubstr("unchecked")));
    EXPECT_EQ(read("testcases/sum/data/secret/regression-1.in"), "0 1\n");
    printed(0, {"generate"});
    printed(0, {"verify", "--fresh"});
}

TEST_F(Counterexamples, GeneratorsNeedNoPlan) {
    write_sum_kit();
    fs::remove(at("testcases/sum/generators/plan.yaml"));
    write({{"testcases/sum/generators/gen.py", "print(0, 1)\n"}});
    EXPECT_THAT(printed(1, {"stress", "solution/variants/sum/wrong_answer/product.sh"}), HasSubstr("from gen.py"));
}

TEST_F(Counterexamples, ShrinkKeepsTheKindOfFailureAndLosesNoFile) {
    write({{"bad", script("read n; [ $n -lt 3 ] && exit 1; echo wrong")}});
    printed(1, shrink_ + Strings{"-o", "small.in"});
    EXPECT_EQ(read("small.in"), "3\n1 1 1\n");
    for (const char* precious : {"big.in", "good"})
        EXPECT_THAT(printed(2, shrink_ + Strings{"-o", precious}), HasSubstr("would be lost"));
    EXPECT_THAT(printed(0, {"shrink", "good", "big.in", "--reference", "good"}), HasSubstr("nothing to shrink"));
}

TEST_F(Counterexamples, APackagesCaseIsShrunkUnderItsOwnGroupsRulesAndWithItsNotes) {
    write({{"p/problem.yaml", "limits: {time_limit: 1}\n"},
           {"p/data/secret/a/1.in", "1\n95\n"},
           {"p/data/secret/b/1.in", "1\n95\n"},
           {"p/data/secret/b/testdata.yaml", "output_validator_flags: float_tolerance 1000\n"},
           {"p/data/stray.in", ""}});
    EXPECT_THAT(printed(1, {"shrink", "bad", "p/data/secret/a/1.in", "--reference", "good"}),
                HasSubstr("passed over p/data/stray.in"));
    printed(0, {"shrink", "bad", "p/data/secret/b/1.in", "--reference", "good"});
}

TEST_F(Counterexamples, ASavedCaseFitsItsGroupAndTheAgainLineFailsAgain) {
    write({{"p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n"},
           {"p/submissions/accepted/r", script("echo ${1:-plain}")},
           {"plain", script("echo plain")},
           {"wrong", script("echo wrong")}});
    for (const std::string group : {"sample", "secret/a", "secret/b"}) {
        const bool has_arguments = group != "secret/b";
        write({{"p/data/" + group + "/1.in", "5\n"},
               {"p/data/" + group + "/1.ans", has_arguments ? "fancy\n" : "plain\n"},
               {"p/data/" + group + "/test_group.yaml", has_arguments ? "args: [fancy]\n" : ""}});
    }
    EXPECT_EQ(again_after({"shrink", "plain", "p/data/sample/1.in"}, "WA"),
              "judge shrink plain counterexample-1.in p/data/sample/1.in");
    again_after({"stress", "plain", "p/data/secret/a", "--generator", "gen"}, "WA");
    again_after({"stress", "plain", "p", "--generator", "gen", "-o", "p/data/sample/2.in"}, "WA");
    write({{"p/data/secret/a/big.txt", "7\n"}});
    again_after({"shrink", "plain", "p/data/secret/a/big.txt"}, "WA");
    fs::remove(at("p/data/secret/a/big.txt"));
    printed(1, {"shrink", "plain", "p/data/secret/a/1.in", "--save"});
    EXPECT_EQ(read("p/data/secret/a/regression-1.ans"), "fancy\n");
    EXPECT_THAT(printed(1, {"shrink", "wrong", "p/data/sample/1.in", "--save"}), HasSubstr("not by its own"));
    EXPECT_EQ(read("p/data/secret/b/regression-1.ans"), "plain\n");
    EXPECT_EQ(verdicts({"p/submissions/accepted/r"}), "AC AC AC AC AC AC");
}

TEST_F(Counterexamples, CtrlCKeepsTheBestSoFar) {
    write({{"bad", script("read n; [ $n -lt 4 ] && touch " + at("reached").native() + " && sleep 100; echo wrong")}});
    Child shrinking(invocation(shrink_ + Strings{"-o", "small.in", "-t", "100", "--containment", "off"}));
    ASSERT_TRUE(eventually([&] { return has("reached"); }));
    shrinking.signal(SIGINT);
    EXPECT_EQ(shrinking.wait().status, 130);
    EXPECT_EQ(read("small.in") + read("small.ans"), "4\n3 4 95 6\n108\n");
}

TEST_F(Counterexamples, AnInputBeyondTheLimitIsRefusedUnread) {
    fs::resize_file(at("big.in"), mebibytes(64).count + 1);
    EXPECT_THAT(printed(2, shrink_), HasSubstr("big.in is larger than the limit of 64 MiB"));
}

TEST_F(Counterexamples, TheFirstRunsCountTowardsTheTimeToShrink) {
    write({{"bad", script("read n; [ $n = 8 ] && sleep 0.2; echo wrong")}});
    EXPECT_THAT(printed(1, shrink_ + Strings{"-o", "small.in", "--seconds", "0.1"}), HasSubstr("when time ran out"));
    EXPECT_EQ(read("small.in"), read("big.in"));
}

TEST_F(Counterexamples, TheAgainLineKeepsTheRulesOfLooseCases) {
    const Strings search = stress_ + Strings{"-o", "./-a b.in"};
    EXPECT_EQ(again_after(search, "WA"), "judge test bad './-a b.in'");
    write({{"my cases/judge.yaml", "checker: check\n"},
           {"my cases/check", script("[ $(cat) = 7 ] && exit 43; exit 42")},
           {"my cases/1.in", "1\n1\n"},
           {"bad", script("echo 7")}});
    EXPECT_THAT(again_after(search + Strings{"my cases"}, "WA"), HasSubstr("'my cases'"));
}

TEST_F(Counterexamples, TheReferencePassesAnInteractiveOne) {
    write({{"talk", script("read n < $1; echo $n; read m; [ $n -ge 40 ] && [ $m = $n ] && exit 42; exit 43")},
           {"good", script("read n; echo $n")},
           {"bad", script("read n; echo 0")},
           {"big.in", "64\n"}});
    const Strings command = shrink_ + Strings{"--interactor", "talk", "-o", "small.in"};
    printed(1, command);
    EXPECT_EQ(read("small.in"), "40\n");
    write({{"big.in", "39\n"}});
    EXPECT_THAT(printed(2, command), HasSubstr("the reference good itself gets WA"));
}

TEST_F(Counterexamples, TooMuchOutputStaysClearlyTooMuch) {
    write(
        {{"good", script("echo 1")}, {"bad", script("read n; yes '' | head -c ${n}000; echo 1")}, {"big.in", "64\n"}});
    printed(1, shrink_ + Strings{"--output-limit", "0.01", "-o", "small.in"});
    EXPECT_EQ(read("small.in"), "16\n");
}

}  // namespace
}  // namespace judge
