#include <gmock/gmock.h>

#include "testing/end_to_end.h"
#include "testing/machine.h"

namespace judge {
namespace {

class TestingTools : public EndToEnd {
protected:
    void SetUp() override {
        write({{"sum", kSum}, {"zero", script("read a b; echo 0")}, {"cases/1.in", "1 2\n"}});
        write({{"cases/judge.yaml", "tool_accepts: Well done\n"}});
        write_tool("sys.exit('No, it is not.')");
    }

    /// It passes its input on, and wants the sum.
    void write_tool(const std::string& on_mistake) const {
        write({{"testing_tool.py",
                "import argparse, subprocess, sys\n"
                "parser = argparse.ArgumentParser()\n"
                "parser.add_argument('-f', type=argparse.FileType('r'))\n"
                "parser.add_argument('program', nargs='+')\n"
                "args = parser.parse_args()\n"
                "line = args.f.readline()\n"
                "child = subprocess.Popen(' '.join(args.program), shell=True, text=True, stdin=-1, stdout=-1)\n"
                "print(line.strip(), file=child.stdin, flush=True)\n"
                "reply = child.stdout.readline().strip()\n"
                "child.wait()\n"
                "if reply != str(sum(int(word) for word in line.split() if word.isdigit())):\n    " +
                    on_mistake + "\nelse:\n    print('Well done.')\n"}});
    }

    std::string under_tool(const std::string& solution, const Strings& options = {}) {
        return verdicts(Strings{solution, "cases", "--interactor", "testing_tool.py"} + options);
    }
};

TEST_F(TestingTools, AToolIsRecognisedAndGivesTheVerdict) {
    EXPECT_EQ(under_tool("sum"), "AC") << last_.err;
    EXPECT_EQ(under_tool("zero"), "WA");
    EXPECT_THAT(last_.err, HasSubstr("No, it is not."));
}

TEST_F(TestingTools, TheSolutionCannotReadTheCase) {
    if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
    write({{"peeks", script("read a b <" + at("cases/1.in").native() + "; echo $((a + b))")}});
    for (const char* tier : {"full", "basic"}) EXPECT_EQ(under_tool("peeks", {"--containment", tier}), "WA");
}

TEST_F(TestingTools, ExitStatusZeroIsUncheckedUntilAKeySaysHowItAccepts) {
    write_tool("print('Passed 0/1')");
    fs::remove(at("cases/judge.yaml"));
    EXPECT_EQ(under_tool("zero"), "UNCHECKED");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("Passed 0/1"), HasSubstr("--tool-accepts"), HasSubstr("tool_accepts:")));
    EXPECT_EQ(under_tool("sum"), "UNCHECKED");
    EXPECT_EQ(under_tool("sum", {"--tool-accepts", "Well done"}), "AC");
    EXPECT_EQ(under_tool("zero", {"--tool-accepts", "Well done"}), "WA");
    EXPECT_THAT(last_.err, HasSubstr("--tool-accepts 'Well done'"));

    write({{"cases/judge.yaml", "tool_accepts: Well done\n"}});
    EXPECT_EQ(under_tool("zero", {"--tool-accepts", ""}), "AC") << "the flag goes first, and trusts the exit status";
    write({{"cases/judge.yaml", "tool_accepts: ''\n"}});
    EXPECT_EQ(under_tool("zero"), "AC");
}

TEST_F(TestingTools, NeitherASearchNorASubmissionGoesOnWithoutTheKey) {
    fs::remove(at("cases/judge.yaml"));
    write({{"sum.py", "print(sum(map(int, input().split())))\n"}});
    EXPECT_THAT(refusal({"stress", "sum", "cases", "--interactor", "testing_tool.py"}), HasSubstr("--tool-accepts"));
    environment_ = {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}};
    const Strings submit{"submit", "sum.py", "cases", "--to=browser", "--url=https://judge.example/b", "--yes"};
    const Strings tool{"--interactor", "testing_tool.py"};
    EXPECT_EQ(judge(submit + tool).status, 1);
    EXPECT_EQ(judge(submit + Strings{"--tool-accepts="} + tool).status, 0);
}

TEST_F(TestingTools, TheAcceptingTextIsFoundAnywhereInALongOutput) {
    write_tool("print('x' * 65533 + 'Well done' + 'y' * 3_000_000)");
    EXPECT_EQ(under_tool("zero"), "AC") << last_.err;
}

TEST_F(TestingTools, AnAcceptingToolDoesNotExcuseTheSolutionsEnding) {
    write({{"late", kSum + "exit 3\n"}});
    EXPECT_EQ(under_tool("late"), "RTE");
    write({{"testing_tool.py", "import sys\nprint('Well done.')\n"}});
    EXPECT_EQ(under_tool("sum", {"--convention", "testing-tool"}), "JE");
    EXPECT_THAT(last_.err, HasSubstr("never started the solution"));
}

TEST_F(TestingTools, ACrashAfterTheToolHasRejectedAndHungUpIsWa) {
    write({{"testing_tool.py",
            "import subprocess, sys\nwith subprocess.Popen(sys.argv[1:], stdin=-1, stdout=-1) as child:\n"
            "    print('Error: it said', child.stdout.readline())\n"},
           {"asks", script("echo 5; read reply || exit 1")}});
    EXPECT_EQ(under_tool("asks"), "WA");
}

TEST_F(TestingTools, TheSolutionsOwnLimitsApply) {
    for (const auto& [input, verdict] :
         {std::pair("spin x\n", "TLE"), {"sleep x\n", "TLE"}, {"allocate 150\n", "MLE"}}) {
        write({{"cases/1.in", input}});
        EXPECT_EQ(under_tool(kMisbehaving, {"-t", verdict[0] == 'T' ? "0.3" : "10", "--memory-limit", "100"}), verdict)
            << input;
    }
}

TEST_F(TestingTools, ASolutionsNameNeverReachesTheToolsShell) {
    write({{"my sum; echo $(0).sh", kSum}});
    EXPECT_EQ(under_tool("my sum; echo $(0).sh"), "AC") << last_.err;
}

TEST_F(TestingTools, AReceivedSampleIsADialogueAndNoCase) {
    write({{"b/judge.yaml", "url: https://judge.example/b\ninteractive: true\ntool_accepts: ''\n"},
           {"b/main.sh", kSum},
           {"b/test/sample-1.in", "too low\ncorrect\n"},
           {"b/test/sample-1.out", "500\n750\n"}});
    EXPECT_THAT(refusal({"test", "b/main.sh"}), AllOf(HasSubstr("testing tool"), HasSubstr("judge run")));
    EXPECT_THAT(refusal({"test", "b/main.sh", "--interactor", "testing_tool.py"}), HasSubstr("shows a dialogue"));
    write({{"b/test/mine.in", "4 5\n"}});
    EXPECT_EQ(verdicts({"b/main.sh", "--interactor", "testing_tool.py"}), "AC");
    EXPECT_THAT(last_.err, HasSubstr("shows a dialogue"));
}

}  // namespace
}  // namespace judge
