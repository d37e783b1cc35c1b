#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

using testing::ContainsRegex;

class EachSolution : public EndToEnd {
protected:
    void SetUp() override {
        write(kSumCase);
        write({{"cases/2.in", "2 2\n"}, {"cases/2.out", "4\n"}, {"class/ann.sh", kSum}});
    }

    /// As in "class/ann.sh AC".
    Strings rows(const Strings& options = {}) {
        verdicts(Strings{"--each", "class", "cases"} + options);
        Strings found;
        for (const nlohmann::json& run : report_["runs"])
            found.push_back(run["solution"].get<std::string>() + ' ' + run["verdict"].get<std::string>());
        return found;
    }

    Ran each(const Strings& options = {}) const { return judge(Strings{"test", "--each", "class", "cases"} + options); }
};

TEST_F(EachSolution, OneThatIsBrokenCostsOnlyItsOwnRow) {
    write({{"class/bob.c", "int main(void) { return x; }\n"},
           {"class/cy.sh", script("sleep 30")},
           {"class/di/main.py", "from more import add\nprint(add(*map(int, input().split())))\n"},
           {"class/di/more.py", "def add(a, b): return a * b\n"},
           {"class/ed.zz", "anything"},
           {"class/notes.txt", "not a program"},
           {".config/judge/settings.yaml", "languages: {zz: {extensions: .zz, tools: no-such-tool, run: x}}\n"}});
    const Ran ran = each({"-t", "0.5"});
    for (const char* row : {"ann.sh +AC +2/2", "bob.c +CE +0/2 .*error", "cy.sh +TLE +0/2", "di +WA +1/2 .* 1: line 1",
                            "ed.zz +JE +0/2 .*no-such-tool", "of 5 solutions"})
        EXPECT_THAT(ran.out, ContainsRegex(row));
    EXPECT_THAT(ran.err, HasSubstr("no program in a known language: notes.txt"));
    EXPECT_EQ(ran.status, 2);
}

TEST_F(EachSolution, EachIsAnEntryOfRunsInNaturalOrder) {
    Strings expected{"class/ann.sh AC"};
    for (int i = 1; i <= 20; ++i) {
        write({{fmt::format("class/s{}.sh", i), kSum}});
        expected.push_back(fmt::format("class/s{}.sh AC", i));
    }
    EXPECT_EQ(rows({"-j", "2"}), expected);
}

TEST_F(EachSolution, NoneCanLeanOnAnother) {
    write({{"class/a.py", "import b\n"}, {"class/b.py", "print(sum(map(int, input().split())))\n"}});
    write({{"class/c.c", "#include \"d.c\"\n"},
           {"class/d.c", "#include \"shared.h\"\nint main(void) { puts(\"3\"); }\n"},
           {"class/shared.h", "#include <stdio.h>\n"}});
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(each({"--csv", "-"}).out,
                    AllOf(ContainsRegex("a.py.*,RTE,.*No module named 'b'"), ContainsRegex("b.py\",\"cases\",AC,"),
                          HasSubstr("kept the build from reading class/d.c"), ContainsRegex("d.c\",\"cases\",WA,")));
    }
}

TEST_F(EachSolution, WhatIsHandedInWronglyGetsARowAllTheSame) {
    write({{"class/bob.zip", "PK"}, {"class/cy/all.7z", "7z"}, {"class/di.py.txt", "print(3)\n"}});
    EXPECT_THAT(each().out,
                AllOf(ContainsRegex("bob.zip +CE"), ContainsRegex("cy +CE"), ContainsRegex("di.py.txt +CE")));
}

TEST_F(EachSolution, TheProblemsOwnFilesAreNoSolutions) {
    write({{"class/judge.yaml", "checker: check.sh\n"},
           {"class/check.sh", script("cmp -s \"$2\" && exit 42; exit 43")},
           {"class/tests/1.in", "1 2\n"},
           {"class/tests/1.out", "3\n"}});
    const Ran ran = judge({"test", "--each", "class"});
    EXPECT_THAT(ran.out, HasSubstr("1 AC of 1 solution"));
    EXPECT_EQ(ran.err, "");
}

TEST_F(EachSolution, AScoringProblemGetsAColumnInTheTableAndTheSpreadsheet) {
    write({{"p/problem.yaml", "problem_format_version: 2025-09\nname: P\ntype: scoring\nlimits: {time_limit: 2}\n"},
           {"p/data/secret/1.in", "1 2\n"},
           {"p/data/secret/1.ans", "3\n"},
           {"p/data/secret/2.in", "2 2\n"},
           {"p/data/secret/2.ans", "4\n"},
           {"class/bob.sh", script("echo 4")}});
    EXPECT_THAT(judge({"test", "--each", "class", "p", "--csv", "marks.csv"}).out,
                AllOf(ContainsRegex("ann.sh +AC +2/2 +100 "), ContainsRegex("bob.sh +WA +1/2 +50 ")));
    EXPECT_THAT(read("marks.csv"), HasSubstr("\r\n\"class/bob.sh\",\"p\",WA,1,2,50,100,"));
}

TEST_F(EachSolution, ASpreadsheetOfOnesOwnIsNotReplaced) {
    write({{"marks.csv", "name,mark\nann,10\n"}});
    EXPECT_THAT(refusal({"test", "--each", "class", "cases", "--csv", "marks.csv"}), HasSubstr("marks.csv"));
    EXPECT_EQ(read("marks.csv"), "name,mark\nann,10\n");
    for (int time = 0; time < 2; ++time) EXPECT_EQ(each({"--csv", "new.csv"}).status, 0);
}

TEST_F(EachSolution, WhatCannotBeMeantIsRefused) {
    write({{"a.c", "int main(void) {}\n"}, {"b.c", "int main(void) {}\n"}, {"none/notes.txt", ""}});
    EXPECT_THAT(refusal({"test", "a.c", "b.c"}), AllOf(HasSubstr("b.c is a program"), HasSubstr("--each")));
    EXPECT_THAT(refusal({"test", "cases", "b.c"}), HasSubstr("the solution comes first"));
    EXPECT_THAT(refusal({"test", "--each", "a.c", "cases"}), HasSubstr("takes a folder of solutions"));
    EXPECT_THAT(refusal({"test", "--each", "none", "cases"}), HasSubstr("no solutions in none"));
    EXPECT_THAT(refusal({"test", "--each", "class", "cases", "--watch"}), HasSubstr("is for one solution"));
}

}  // namespace
}  // namespace judge
