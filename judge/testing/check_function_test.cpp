#include "testing/end_to_end.h"

namespace judge {
namespace {

const std::string kHead = "def check(input, output, answer):\n";
const std::string kParts =
    kHead + "    a, b = map(int, output.split())\n    assert a + b == int(input), f'they make {a + b}'\n";

class CheckFunction : public EndToEnd {
protected:
    std::string verdict(const std::string& checker, const std::string& output, const Strings& options = {}) {
        write({{"check.py", checker}, {"a.sh", script("echo " + output)}});
        return verdict_on("a.sh", "5\n", "1 4\n", Strings{"--checker", "check.py"} + options);
    }
    std::string message() { return report_["runs"][0]["cases"][0]["message"]; }
};

TEST_F(CheckFunction, AnAssertOrAnyOtherExceptionRejects) {
    EXPECT_EQ(verdict(kParts, "2 3"), "AC");
    EXPECT_EQ(verdict(kParts, "2 4"), "WA");
    EXPECT_EQ(message(), "they make 6");
    EXPECT_EQ(verdict(kParts, "two"), "WA");
    EXPECT_THAT(message(), AllOf(HasSubstr("ValueError"), HasSubstr("line 2")));
    EXPECT_EQ(verdict(kHead + "    assert output == answer\n", "2 3"), "WA");
    EXPECT_EQ(message(), "`assert output == answer` fails");
    EXPECT_EQ(verdict(kHead + "    if output != answer: exit(0)\n", "2 3"), "WA");
}

TEST_F(CheckFunction, OnlyWhatItReturnsForTheAnswerAccepts) {
    const auto returning = [&](const char* for_answer, const char* for_output) {
        return verdict(kHead + fmt::format("    return {} if output == answer else {}\n", for_answer, for_output),
                       "2 3");
    };
    EXPECT_EQ(returning("True", "True"), "AC");
    EXPECT_EQ(returning("True", "None"), "WA");
    EXPECT_EQ(returning("None", "True"), "WA");
    EXPECT_EQ(returning("None", "False"), "WA");
    EXPECT_EQ(returning("True", "'wrong'"), "JE");
    EXPECT_EQ(returning("True", "1"), "JE");
    EXPECT_EQ(returning("False", "False"), "JE");
    EXPECT_EQ(returning("1", "1"), "JE");
}

TEST_F(CheckFunction, OneThatFailsOnTheAnswerIsAtFault) {
    EXPECT_EQ(verdict(replace_all(kParts, "int(input)", "int(inptu)"), "2 3"), "JE");
    EXPECT_THAT(message(), AllOf(HasSubstr("on the answer itself"), HasSubstr("inptu")));
    EXPECT_EQ(verdict("import os\n" + kHead + "    os._exit(0)\n", "2 3"), "JE");
}

TEST_F(CheckFunction, TheCallOnTheAnswerLeavesNothingBehind) {
    EXPECT_EQ(verdict("seen = set()\n" + kHead + "    seen.update(output.split())\n    assert '4' in seen\n", "2 3"),
              "WA");
}

TEST_F(CheckFunction, ItServesUnderEveryConventionAndFindsItsModules) {
    write({{"parts.py", kParts}});
    const std::string checker =
        "import parts\ndef check(i: str, o: str, a: str = '') -> None:\n    parts.check(i, o, a)\n";
    for (const char* convention : {"icpc", "testlib", "cms"}) {
        EXPECT_EQ(verdict(checker, "2 3", {"--convention", convention}), "AC") << convention;
        EXPECT_EQ(verdict(checker, "2 4", {"--convention", convention}), "WA") << convention;
    }
}

TEST_F(CheckFunction, ItMayBeDefinedInAnyWay) {
    write({{"parts.py", kParts}});
    for (const char* checker : {"from parts import check\n", "check = lambda *all: all[1] == all[2]\n",
                                "if True:\n    def check(i, o, a, error=1e-6): return o == a\n"})
        EXPECT_EQ(verdict(checker, "2 4", {"--convention", "testlib"}), "WA") << checker;
}

TEST_F(CheckFunction, AProgramWithAHelperOfThatNameStaysAProgram) {
    const std::string helper = "import os, sys, threading\n" + kHead + "    return True\n";
    EXPECT_EQ(verdict(helper + "if __name__ == '__main__':\n    sys.exit(43)\n", "1 4"), "WA");
    EXPECT_EQ(verdict(helper + "threading.Timer(0.05, os._exit, [43]).start()\n", "1 4"), "WA");
    EXPECT_EQ(verdict(helper + "print(int(os.system('cmp -s ' + ' '.join(sys.argv[2:])) == 0))\n", "2 3",
                      {"--convention", "cms"}),
              "WA");
    EXPECT_EQ(verdict(helper + "sys.stdin.read()\n", "1 4"), "JE");
    EXPECT_EQ(verdict(helper + "open(sys.argv[3]).read()\nprint(0)\n", "1 4", {"--convention", "cms"}), "WA");
}

TEST_F(CheckFunction, AWrongAnswerThatOneMightExcusePointsToIt) {
    const auto hints = [&](const std::string& output, const std::string& answer) {
        write({{"a.sh", script("printf '" + output + "'")}});
        EXPECT_EQ(verdict_on("a.sh", "5\n", answer), "WA");
        return contains(last_.err, "if several answers are right");
    };
    EXPECT_TRUE(hints("2 3", "1 4\n"));
    EXPECT_TRUE(hints("1\n5", "2\n1 4\n"));
    EXPECT_TRUE(hints("abb", "bab\n"));
    EXPECT_FALSE(hints("4", "5\n"));
    EXPECT_FALSE(hints("NO", "YES\n1 4\n"));
    EXPECT_FALSE(hints("", "1 4\n"));
    write({{"check.py", kParts}});
    EXPECT_FALSE(hints("2 3", "1 4\n"));
    EXPECT_THAT(last_.err, HasSubstr("check.py judges only with --checker"));
}

TEST_F(CheckFunction, ASearchUsesIt) {
    write({{"main.py", "n = int(input())\nprint(2, n - 2 + (n == 7))\n"},
           {"brute.py", "print(1, int(input()) - 1)\n"},
           {"check.py", kParts},
           {"judge.yaml", "checker: check.py\n"},
           {"input.format", "n\nwhere\n  1 <= n <= 9\n"}});
    EXPECT_THAT(judge({"stress"}).text(), AllOf(HasSubstr("they make 8"), Not(HasSubstr("fork"))));
}

TEST_F(CheckFunction, AnExportHasItAsAProgramThatStandsAlone) {
    write({{"p/problem.yaml", "problem_format_version: 2025-09\nname: Parts\nlimits: {time_limit: 2}\n"},
           {"p/statement/problem.en.md", "Split n.\n"},
           {"p/data/secret/1.in", "5\n"},
           {"p/data/secret/1.ans", "1 4\n"},
           {"p/output_validator/check.py", "import sys\nfrom os import *\nLOUD = '-v' in sys.argv\n" + kParts},
           {"p/submissions/accepted/a.py", "print(2, 3)\n"},
           {"p/submissions/wrong_answer/b.py", "print(2, 4)\n"}});
    verified(0, {"p"});
    for (const std::string format : {"legacy", "2025-09"}) {
        ASSERT_EQ(judge({"export", "p", "--format", format, "-o", format + ".zip"}).status, 0);
        verified(0, {format + ".zip"});
        const std::string run = fmt::format(
            "python3 -m zipfile -e {0}.zip {0}; for output in '2 3' '2 4'; do echo $output | "
            "python3 $(find {0}/output_validator* -name '*.py') p/data/secret/1.in p/data/secret/1.ans .; echo $?; "
            "done",
            format);
        EXPECT_EQ(Child({{"sh", "-c", run}, top()}).wait().text(), "42\n43\n");
        EXPECT_EQ(read("judgemessage.txt"), "they make 6");
    }
}

}  // namespace
}  // namespace judge
