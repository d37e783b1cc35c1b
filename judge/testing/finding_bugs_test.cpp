#include <csignal>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class FindingBugs : public EndToEnd {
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

    const Strings stress_{"stress", "bad", "--reference", "good", "--generator", "gen", "--seed", "70"};
    const Strings shrink_{"shrink", "bad", "big.in", "--reference", "good"};
};

TEST_F(FindingBugs, StressFindsTheSameRoundWithAnyNumberOfWorkers) {
    for (const char* workers : {"1", "5"}) {
        EXPECT_THAT(
            printed(1, stress_ + Strings{"-j", workers}),
            AllOf(HasSubstr("20 rounds in"), HasSubstr("20 distinct"), HasSubstr("gen 89"), HasSubstr("unchecked")));
        EXPECT_EQ(read("counterexample-1.in") + read("counterexample-1.ans"), "1\n90\n90\n");
    }
    EXPECT_FALSE(has("counterexample-2.in"));
    EXPECT_THAT(printed(0, stress_ + Strings{"--rounds", "19"}), HasSubstr("no failure found"));
}

TEST_F(FindingBugs, ABrokenProgramStopsStressByNameWithTheInputKept) {
    write({{"valid", script("echo too long >&2; exit 43")}});
    EXPECT_THAT(printed(2, stress_ + Strings{"--validator", "valid"}),
                HasSubstr("the generator gen 70 makes an invalid input"));
    write({{"good", script("echo oops >&2; exit 3")}});
    EXPECT_THAT(printed(2, stress_ + Strings{"-o", "kept.in"}), HasSubstr("the reference good exited with status 3"));
    EXPECT_EQ(read("kept.in"), "4\n7 71 12 5\n");
    write({{"gen", script("exit 4")}});
    EXPECT_THAT(printed(2, stress_), HasSubstr("the generator gen exited with status 4"));
}

TEST_F(FindingBugs, AGeneratorThatIgnoresItsSeedIsPointedOut) {
    write({{"gen", script("echo 1; echo 1")}});
    EXPECT_THAT(printed(0, stress_ + Strings{"--rounds", "5"}), HasSubstr("every round had the same input"));
}

TEST_F(FindingBugs, AProblemBringsAllThatStressNeedsAndTakesTheCase) {
    write_sum_kit();
    EXPECT_THAT(printed(1, {"stress", "solution/variants/sum/wrong_answer/product.sh", "--seed", "1", "--save"}),
                Not(HasSubstr("unchecked")));
    EXPECT_EQ(read("testcases/sum/data/secret/regression-1.in"), "0 1\n");
    printed(0, {"generate"});
    printed(0, {"verify"});
}

TEST_F(FindingBugs, GeneratorsNeedNoPlan) {
    write_sum_kit();
    fs::remove(at("testcases/sum/generators/plan.yaml"));
    write({{"testcases/sum/generators/gen.py", "print(0, 1)\n"}});
    EXPECT_THAT(printed(1, {"stress", "solution/variants/sum/wrong_answer/product.sh"}), HasSubstr("from gen.py"));
}

TEST_F(FindingBugs, ShrinkKeepsTheKindOfFailureAndLosesNoFile) {
    write({{"bad", script("read n; [ $n -lt 3 ] && exit 1; echo wrong")}});
    printed(1, shrink_ + Strings{"-o", "small.in"});
    EXPECT_EQ(read("small.in"), "3\n1 1 1\n");
    for (const char* precious : {"big.in", "good"})
        EXPECT_THAT(printed(2, shrink_ + Strings{"-o", precious}), HasSubstr("would be lost"));
    EXPECT_THAT(printed(0, {"shrink", "good", "big.in", "--reference", "good"}), HasSubstr("nothing to shrink"));
}

TEST_F(FindingBugs, APackagesCaseIsShrunkUnderItsOwnGroupsRulesAndWithItsNotes) {
    write({{"p/problem.yaml", "limits: {time_limit: 1}\n"},
           {"p/data/secret/a/1.in", "1\n95\n"},
           {"p/data/secret/b/1.in", "1\n95\n"},
           {"p/data/secret/b/testdata.yaml", "output_validator_flags: float_tolerance 1000\n"},
           {"p/data/stray.in", ""}});
    EXPECT_THAT(printed(1, {"shrink", "bad", "p/data/secret/a/1.in", "--reference", "good"}),
                HasSubstr("passed over p/data/stray.in"));
    printed(0, {"shrink", "bad", "p/data/secret/b/1.in", "--reference", "good"});
}

TEST_F(FindingBugs, ASavedCaseFitsItsGroupAndTheAgainLineFailsAgain) {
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
    EXPECT_THAT(printed(1, {"shrink", "plain", "p/data/sample/1.in"}),
                HasSubstr("judge shrink plain p/data/sample/1.in"));
    printed(1, {"shrink", "plain", "p/data/secret/a/1.in", "--save"});
    EXPECT_EQ(read("p/data/secret/a/regression-1.ans"), "fancy\n");
    EXPECT_THAT(printed(1, {"shrink", "wrong", "p/data/sample/1.in", "--save"}), HasSubstr("not by its own"));
    EXPECT_EQ(read("p/data/secret/b/regression-1.ans"), "plain\n");
    EXPECT_EQ(verdicts({"p/submissions/accepted/r"}), "AC AC AC AC AC");
}

TEST_F(FindingBugs, CtrlCKeepsTheBestSoFar) {
    write({{"bad", script("read n; [ $n -lt 4 ] && touch " + at("reached").native() + " && sleep 100; echo wrong")}});
    Child shrinking(invocation(shrink_ + Strings{"-o", "small.in", "-t", "100", "--containment", "off"}));
    ASSERT_TRUE(eventually([&] { return has("reached"); }));
    shrinking.signal(SIGINT);
    EXPECT_EQ(shrinking.wait().status, 130);
    EXPECT_EQ(read("small.in") + read("small.ans"), "4\n3 4 95 6\n108\n");
}

TEST_F(FindingBugs, MutateFindsAHoleAndTheSavedCaseClosesIt) {
    const std::string reference =
        "#include <stdio.h>\nint main() {\n    int a, b;\n    if (scanf(\"%d %d\", &a, &b) != 2) return 1;\n    "
        "printf(\"%d\", a + b);\n}\n";
    write_sum_kit();
    fs::remove(at("solution/sum.sh"));
    fs::remove_all(at("testcases/sum/generators"));
    write({{"solution/sum.c", reference},
           {"testcases/sum/data/sample/1.in", "4 0\n"},
           {"pair", script("echo 1 $(($1 % 3))")}});
    EXPECT_THAT(printed(1, {"mutate", "sum", "--generator", "pair", "--save"}),
                AllOf(HasSubstr("HOLE  solution/sum.c:5\n"), HasSubstr("+ -> -   WA"), HasSubstr("line 4    1 -> 2"),
                      HasSubstr("1 hole")));
    EXPECT_THAT(printed(0, {"mutate", "sum"}), HasSubstr("0 holes"));
    EXPECT_EQ(read("solution/sum.c"), reference);
}

TEST_F(FindingBugs, DiffFailsOnANewFailureOnly) {
    write({{"cases/1.in", "1\n5\n"}, {"cases/1.out", "5\n"}, {"cases/2.in", "1\n95\n"}, {"cases/2.out", "95\n"}});
    EXPECT_THAT(printed(1, {"diff", "good", "bad", "cases"}),
                AllOf(HasSubstr("AC  -> WA   2"), HasSubstr("1 new failure")));
    EXPECT_THAT(printed(0, {"diff", "bad", "good", "cases"}), HasSubstr("WA  -> AC   2"));
    EXPECT_THAT(printed(0, {"diff", "bad", "bad", "cases"}),
                AllOf(HasSubstr("no verdict changed"), HasSubstr("99% intervals")));
}

TEST_F(FindingBugs, DiffTakesARevisionWithItsHeaders) {
    write({{"src/a.c", "#include <stdio.h>\n#include \"../lib/n.h\"\nint main() { puts(N); }\n"},
           {"lib/n.h", "#define N \"3\"\n"}});
    write(kSumCase);
    for (const char* step :
         {"git init", "git add src lib", "git -c user.name=t -c user.email=t@localhost commit -m first"})
        ASSERT_EQ(Child({split_words(step), top()}).wait().status, 0);
    write({{"lib/n.h", "#define N \"4\"\n"}});
    for (const char* old : {"HEAD", "HEAD:src/a.c"})
        EXPECT_THAT(printed(1, {"diff", old, "src/a.c", "cases"}), HasSubstr("old  HEAD/src/a.c   1 AC"));
    EXPECT_THAT(printed(2, {"diff", "nowhere", "src/a.c", "cases"}), HasSubstr("neither a file nor a git revision"));
}

}  // namespace
}  // namespace judge
