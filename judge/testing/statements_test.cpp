#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

const std::string kJugs =
    "## Constraints\n\n- $1 \\le N \\le 5000$\n- $1 \\le L_i \\le 10^9$\n\n## Input\n\n> $N$\n>\n> $L_1$ $\\ldots$ "
    "$L_N$\n\n"
    "## Output\n\nPrint what all the jugs hold.\n";

/// It prints the expression, in which s is the total and n the count.
std::string jugs_program(const std::string& printed, const char* style = "%.0f") {
    return script(fmt::format("exec awk 'NR == 2 {{ n = NF; for (i = 1; i <= n; ++i) s += $i; printf \"{}\\n\", {} }}'",
                              style, printed));
}

class WithStatement : public EndToEnd {
protected:
    void SetUp() override {
        write({{"statement.md", kJugs}, {"test/1.in", "3\n4 1 7\n"}, {"good", jugs_program("s")}});
    }

    std::string stress(int status, const std::string& program, const Strings& more = {}) {
        write({{"bad", program}});
        const Ran ran = judge(
            Strings{"stress", "bad", "--reference", "good", "--seed", "1", "--rounds", "210", "-o", "c.in"} + more);
        EXPECT_EQ(ran.status, status) << ran.text();
        return ran.text();
    }

    std::string diff(int status, const std::string& program, const Strings& more = {}) {
        write({{"new", program}});
        const Ran ran = judge(Strings{"diff", "good", "new", "--seconds", "2"} + more);
        EXPECT_EQ(ran.status, status) << ran.text();
        return ran.text();
    }
};

TEST_F(WithStatement, TheSearchReachesLargeValuesAndShrinksWithinTheRules) {
    EXPECT_THAT(stress(1, jugs_program("s % 2^31")), AllOf(HasSubstr("read from statement.md and 1 sample"),
                                                           HasSubstr("# read"), Not(HasSubstr("unchecked"))));
    EXPECT_THAT(read("c.in"), testing::StartsWith("3\n"));
    EXPECT_EQ(judge({"format", "--check", "c.in"}).status, 0);
}

TEST_F(WithStatement, WhereTheReferenceCannotFollowTheSolutionRunsAlone) {
    write({{"good", script("read n; [ $n -lt 4000 ] && echo 1")}});
    EXPECT_THAT(stress(0, script("echo 1")), HasSubstr("the reference could not follow"));
    EXPECT_THAT(stress(1, script("read n; [ $n -lt 5000 ] && echo 1")),
                AllOf(HasSubstr("RTE"), HasSubstr("at the bounds"), HasSubstr("too much for the reference")));
    EXPECT_THAT(read("c.in"), testing::StartsWith("5000\n"));
}

TEST_F(WithStatement, ARunThatOutlastsTheSearchIsNoTimeOut) {
    const std::string endless = replace_all(jugs_program("s"), "n = NF;", "n = NF; while (n == 5000) {};");
    EXPECT_THAT(stress(0, endless, {"-t", "600", "--seconds", "4"}), testing::Not(HasSubstr("TLE")));
}

TEST_F(WithStatement, ASentenceThatWasNotUnderstoodStandsBesideTheFind) {
    write({{"statement.md",
            replace_all(kJugs, "\n\n## Input", "\n- The jugs can be poured into two tubs.\n\n## Input")}});
    EXPECT_THAT(stress(1, jugs_program("s + (n == 2)")), testing::ContainsRegex("not read +The jugs can be poured"));
    EXPECT_THAT(judge({"format"}).out, HasSubstr("# Not understood: The jugs can be poured"));
}

TEST_F(WithStatement, ASampleThatBreaksARuleIsNamed) {
    write({{"test/2.in", "2\n0 5\n"}});
    const Ran ran = judge({"format"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("1 <= L, but test/2.in breaks that"));
}

TEST_F(WithStatement, ItsToleranceHoldsWhereNothingElseSaysOne) {
    write({{"statement.md", kJugs + "An error of at most $10^{-3}$ is accepted.\n"}});
    const std::string near = jugs_program("s + 0.0001", "%.4f");
    EXPECT_THAT(stress(0, near), HasSubstr("a tolerance of 0.001, as statement.md says"));
    EXPECT_THAT(stress(1, jugs_program("s + 1")), HasSubstr("judge test bad c.in --tolerance 0.001"));
    stress(1, near, {"--tolerance", "1e-9"});
    write({{"judge.yaml", "tolerance: 1e-9\n"}});
    stress(1, near);
}

TEST_F(WithStatement, AnAbsoluteToleranceIsNoRelativeOne) {
    write({{"statement.md", kJugs + "An absolute error of at most $10^{-3}$ is accepted.\n"}});
    EXPECT_THAT(stress(1, jugs_program("s * 1.0001", "%.4f")), HasSubstr("judge shrink bad c.in"));
}

TEST_F(WithStatement, AnotherOfSeveralAnswersIsNoWrongAnswer) {
    write({{"statement.md", kJugs + "If there are several ways, print any of them. Print -1 if there is none.\n"}});
    EXPECT_THAT(stress(0, jugs_program("s + 1")), AllOf(HasSubstr("allows several answers"), Not(HasSubstr("WA"))));
    stress(1, jugs_program("s + 1"), {"--compare", "tokens"});
    EXPECT_THAT(stress(1, jugs_program("n == 2 ? -1 : s + 1")), HasSubstr("got -1"));
}

TEST_F(WithStatement, AFlagComesBeforeTheKeyAndAFormatBeforeBoth) {
    write({{"a.txt", replace_all(kJugs, "5000", "77")}, {"b.txt", replace_all(kJugs, "5000", "88")}});
    EXPECT_THAT(judge({"format"}).out, HasSubstr("N <= 5000"));
    write({{"judge.yaml", "statement: a.txt\n"}});
    EXPECT_THAT(judge({"format"}).out, HasSubstr("N <= 77"));
    EXPECT_THAT(judge({"format", "--statement", "b.txt"}).out, HasSubstr("N <= 88"));
    EXPECT_THAT(refusal({"format", "--statement", "c.txt"}), HasSubstr("c.txt"));
    write({{"input.format", "n\na[n]\nwhere\nn <= 9\n"}});
    EXPECT_THAT(judge({"format", "--statement", "b.txt"}).text(),
                AllOf(HasSubstr("n <= 9"), HasSubstr("comes before")));
}

TEST_F(WithStatement, APasteAtATerminalIsKeptAndReplacesNothing) {
    const auto paste = [&](const std::string& top) {
        Invocation call = invocation({"format", "--statement", "-"});
        call.on_terminal = true;
        Child child(call);
        EXPECT_TRUE(child.prints("Ctrl-D"));
        child.type("Input\nThe first line contains n (1<=n<=" + top + ").\nThe next has n integers.\n\4");
        return child.wait().text();
    };
    fs::remove(at("statement.md"));
    EXPECT_THAT(paste("104"), HasSubstr("kept as statement.txt"));
    EXPECT_THAT(paste("106"), AllOf(HasSubstr("kept as statement-2.txt"), HasSubstr("n <= 10^6")));
    EXPECT_THAT(judge({"format"}).out, HasSubstr("n <= 10^4"));
}

TEST_F(WithStatement, ShrinkKeepsToIt) {
    write({{"statement.md", replace_all(kJugs, "1 \\le L_i", "3 \\le L_i")}, {"test/1.in", "2\n4 7\n"}});
    write({{"bad", script("echo 0")}, {"big.in", "4\n900 800 700 600\n"}});
    EXPECT_EQ(judge({"shrink", "bad", "big.in", "--reference", "good", "-o", "c.in"}).status, 1);
    EXPECT_EQ(read("c.in"), "1\n3\n");
}

TEST_F(WithStatement, DiffComparesOnNewInputsAndTimesAtTheBounds) {
    EXPECT_THAT(diff(0, jugs_program("s + 0")),
                AllOf(HasSubstr("no difference on"), testing::ContainsRegex("pairs of runs on [^\n]*at the bounds"),
                      Not(HasSubstr("the old one gets"))));
    EXPECT_THAT(diff(1, jugs_program("s + (n == 2)")), HasSubstr("a changed output on a new input"));
    EXPECT_EQ(read("difference-1.in"), "2\n1 1\n");
    EXPECT_THAT(diff(1, replace_all(jugs_program("s"), "n = NF;", "n = NF; while (n == 5000) {};"), {"-t", "0.3"}),
                AllOf(HasSubstr("TLE"), HasSubstr("a failure on a new input")));
}

TEST_F(WithStatement, DiffStopsIfTheCheckerBreaksOnTheNewOutputAlone) {
    write({{"test/1.out", "12\n"}, {"check", script("read s; [ $s -ge 0 ] && exit 42")}});
    EXPECT_THAT(diff(2, jugs_program("n == 2 ? -1 : s"), {"--checker", "check"}),
                AllOf(HasSubstr("on difference-1.in"), Not(HasSubstr("no regression"))));
}

TEST_F(WithStatement, DiffDrawsNothingWhileARuleIsUnknown) {
    write({{"statement.md",
            replace_all(kJugs, "\n\n## Input", "\n- The jugs can be poured into two tubs.\n\n## Input")}});
    EXPECT_THAT(diff(0, jugs_program("s + (n == 2)")), HasSubstr("not all rules of the input are known"));
}

}  // namespace
}  // namespace judge
