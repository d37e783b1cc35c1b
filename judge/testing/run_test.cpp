#include <csignal>

#include <gmock/gmock.h>

#include "testing/end_to_end.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

using testing::StartsWith;

constexpr const char* kEndOfInput = "\x04";

class Running : public EndToEnd {
protected:
    void SetUp() override {
        write({{"sum", kSum}, {"test/sample-1.in", "1 2\n"}, {"test/sample-1.out", "something else\n"}});
    }

    Invocation running(const Strings& arguments, const std::string& input = "") const {
        Invocation how = invocation(Strings{"run"} + arguments);
        how.input = input;
        return how;
    }

    Ran run(const Strings& arguments, const std::string& input = "") const {
        return Child(running(arguments, input)).wait();
    }

    Invocation on_pipe(const Strings& arguments, const std::string& input = "") const {
        Invocation how = running(arguments, input);
        how.on_pipe = true;
        return how;
    }

    Invocation on_terminal(const Strings& arguments) const {
        Invocation how = running(arguments);
        how.on_terminal = true;
        how.environment["NO_COLOR"] = "1";
        return how;
    }
};

TEST_F(Running, TheInputIsStdinAFileOrACase) {
    write({{"other.txt",
            "\xEF\xBB\xBF"
            "5 6\r\n"}});
    EXPECT_EQ(run({"sum"}, "20 3\n").out, "23\n");
    EXPECT_EQ(Child(on_pipe({"sum", "-"}, "20 4\n")).wait().out, "24\n");
    EXPECT_EQ(run({"sum", "other.txt"}).out, "11\n");
    for (const char* name : {"sample-1", "1", "test/sample-1.in"}) {
        const Ran ran = run({"sum", name});
        EXPECT_EQ(ran.out, "3\n") << name;
        EXPECT_EQ(ran.status, 0) << "the output is not checked";
        EXPECT_THAT(ran.err, AllOf(StartsWith("ok  "), HasSubstr(" of 2 s   peak ")));
    }
}

TEST_F(Running, AnInputThatIsNoneOrUnclearIsRefused) {
    write({{"test/big-1.in", "7 7\n"}, {"other.py", "print(1)\n"}});
    EXPECT_THAT(refusal({"run", "sum", "1"}), HasSubstr("1 could be big-1 or sample-1"));
    EXPECT_THAT(refusal({"run", "sum", "sampel-1"}),
                AllOf(HasSubstr("neither a file nor a case"), HasSubstr("sample-1")));
    EXPECT_THAT(refusal({"run", "sum", "test"}), HasSubstr("is a folder"));
    EXPECT_THAT(refusal({"run", "sum", "other.py"}), HasSubstr("is a program"));
}

TEST_F(Running, BothStreamsPassWholeAndUnchanged) {
    write({{"loud", script("seq 100000; printf '\\033[1m\\0\\377'; seq 50000 >&2")}});
    const Ran ran = run({"loud"});
    EXPECT_EQ(ran.out, Child({{at("loud")}}).wait().out);
    EXPECT_THAT(ran.err, AllOf(StartsWith("1\n2\n"), HasSubstr("\n25000\n"), HasSubstr("\n50000\n")));
}

TEST_F(Running, OutputComesBeforeTheInputEndsAndWaitingIsNoIdleness) {
    write({{"echo", script("while read word; do echo \"got $word\"; done")}});
    Child child(on_pipe({"echo", "-t", "0.2"}, "one\n"));
    EXPECT_TRUE(child.prints("got one"));
    // Another run gets its wall deadline, while this one waits.
    EXPECT_THAT(run({kMisbehaving, "-t", "0.4"}, "sleep").err, StartsWith("TLE"));
    child.type("two\n");
    const Ran ran = child.wait();
    EXPECT_EQ(ran.out, "got one\ngot two\n");
    EXPECT_EQ(ran.status, 0) << ran.err;
}

TEST_F(Running, LimitsApplyWhileTheInputIsStillOpen) {
    for (const auto& [input, verdict] : {std::pair("spin x\n", "TLE  "),
                                         {"sleep x\n", "TLE  "},
                                         {"allocate-and-sleep 200\n", "MLE  "},
                                         {"flood x\n", "OLE  "},
                                         {"exit 3\n", "RTE  exited with status 3"}}) {
        const char* const seconds = verdict[0] == 'T' ? "0.2" : "10";
        Child child(on_pipe({kMisbehaving, "-t", seconds, "--memory-limit", "100", "--output-limit", "1"}, input));
        EXPECT_TRUE(child.prints(verdict)) << input;
        EXPECT_EQ(child.wait().status, 1) << input;
    }
}

TEST_F(Running, ACrashOnAPipedInputIsExplained) {
    write({{"a.c",
            "#include <stdio.h>\nint main(void) {\n    int a, b;\n    scanf(\"%d %d\", &a, &b);\n"
            "    printf(\"%d\\n\", a / b);\n}\n"}});
    const Ran ran = Child(on_pipe({"a.c"}, "1 0\n")).wait();
    EXPECT_THAT(ran.err, AllOf(HasSubstr("RTE  "), HasSubstr("division by zero"), HasSubstr("a.c:5")));
    EXPECT_EQ(ran.status, 1);
}

TEST_F(Running, ACompileErrorGoesToStderr) {
    write({{"a.c", "int main(void) { return x; }\n"}});
    const Ran ran = run({"a.c"});
    EXPECT_THAT(ran.err, StartsWith("CE  a.c does not compile"));
    EXPECT_EQ(ran.out, "");
    EXPECT_EQ(ran.status, 1);
}

TEST_F(Running, OnATerminalLinesShowWithoutAFlushUnlessTheProblemIsInteractive) {
    write({{"kind", script("read line; [ -t 1 ] && echo a terminal || echo a pipe")}});
    Child batch(on_terminal({"kind"}));
    ASSERT_TRUE(batch.prints("type the input"));
    batch.type("x\n");
    EXPECT_THAT(batch.wait().text(), HasSubstr("a terminal"));

    write({{"judge.yaml", "interactive: true\n"}});
    Child dialogue(on_terminal({"kind"}));
    ASSERT_TRUE(dialogue.prints("you are the judge"));
    dialogue.type("x\n");
    EXPECT_THAT(dialogue.wait().text(), HasSubstr("a pipe"));
}

TEST_F(Running, WithAnInteractorAndAnInputTheDialogueIsShownAndJudged) {
    write({{"asker", script("cat \"$1\"; read sum; [ $sum = 3 ] && exit 42; exit 43")}, {"wrong.in", "2 2\n"}});
    const Ran right = run({"sum", "sample-1", "--interactor", "asker"});
    EXPECT_THAT(right.text(), AllOf(HasSubstr("1 2\n"), HasSubstr("3\n"), HasSubstr("AC  ")));
    EXPECT_EQ(right.status, 0);
    EXPECT_EQ(run({"sum", "wrong.in", "--interactor", "asker"}).status, 1);
}

TEST_F(Running, AnInterruptEndsARunThatWaitsForInput) {
    write({{"wait", script("echo ready; read line")}});
    Child child(on_pipe({"wait"}));
    ASSERT_TRUE(child.prints("ready"));
    child.signal(SIGINT);
    EXPECT_EQ(child.wait().status, 128 + SIGINT);
}

TEST_F(Running, ASavedInputIsWholeReplacesNothingAndHasNoAnswerUnasked) {
    EXPECT_THAT(Child(on_pipe({"sum", "--save"}, "4 4\nnever read\n")).wait().err, HasSubstr("saved test/saved-1.in"));
    run({"sum", "--save"}, "5 5\n");
    EXPECT_EQ(read("test/saved-1.in") + read("test/saved-2.in"), "4 4\nnever read\n5 5\n");
    EXPECT_EQ(verdicts({"sum", "--only", "saved*"}), "UNCHECKED UNCHECKED");
    EXPECT_THAT(refusal({"run", "sum", "--save"}), HasSubstr("nothing was saved, as the input is empty"));
    EXPECT_THAT(refusal({"run", "sum", "sample-1", "--save"}), HasSubstr("is one of the cases already"));
}

TEST_F(Running, AFileBesideTheProblemsSettingsIsSavedAmongItsCases) {
    write({{"judge.yaml", "time_limit: 1\n"}, {"x.txt", "9 9\n"}});
    EXPECT_EQ(run({"sum", "x.txt", "--save"}).status, 0);
    EXPECT_EQ(read("test/saved-1.in"), "9 9\n");
}

TEST_F(Running, APipeMayBeNamedAndNeedNotEnd) {
    Invocation how = invocation({});
    how.arguments = {"bash", "-c", "\"$0\" run sum <(yes 1 2) --save", executable_};
    const Ran ran = Child(how).wait();
    EXPECT_EQ(ran.out, "3\n");
    EXPECT_THAT(ran.err, HasSubstr("nothing was saved, as the input is larger than 64 MiB"));
}

TEST_F(Running, OnATerminalSavingAsksForTheAnswer) {
    const auto save = [&](const char* input, const std::string& reply) {
        Child child(on_terminal({"sum", "--save"}));
        child.type(input);
        ASSERT_TRUE(child.prints("its answer?"));
        child.type(reply);
        EXPECT_EQ(child.wait().status, 0);
    };
    save("1 1\n", std::string("two\nlines\n") + kEndOfInput);
    save("2 2\n", "=\n");
    save("3 3\n", "\n");
    EXPECT_EQ(read("test/saved-1.ans") + read("test/saved-2.ans") + read("test/saved-3.in"), "two\nlines\n4\n3 3\n");
    EXPECT_FALSE(has("test/saved-3.ans"));
}

TEST_F(Running, ASavedInputThatTheValidatorRefusesIsPointedOut) {
    write({{"judge.yaml", "validator: valid\n"}, {"valid", script("echo too large >&2; exit 43")}});
    EXPECT_THAT(run({"sum", "--save"}, "4 4\n").err, AllOf(HasSubstr("is invalid"), HasSubstr("too large")));
}

TEST_F(Running, GdbStopsInTheUsersOwnCodeOnThatInput) {
    if (!find_on_path("gdb")) GTEST_SKIP() << "gdb is not installed";
    write({{"a.c",
            "#include <stdio.h>\nint main(void) {\n    int a, b;\n    scanf(\"%d %d\", &a, &b);\n"
            "    __builtin_abort();\n}\n"}});
    Child gdb(on_terminal({"a.c", "sample-1", "--gdb"}));
    ASSERT_TRUE(gdb.prints("(gdb) ")) << gdb.printed();
    gdb.type("print 100 * a + b\nquit\n");
    EXPECT_THAT(gdb.wait().text(), AllOf(HasSubstr("__builtin_abort"), HasSubstr("= 102")));
    EXPECT_THAT(refusal({"run", "sum", "sample-1", "--gdb"}), HasSubstr("cannot be built for gdb"));
}

TEST_F(Running, WithNoTerminalGdbPrintsTheStackOfACrash) {
    if (!find_on_path("gdb")) GTEST_SKIP() << "gdb is not installed";
    write({{"a.c",
            "int getchar(void);\nint inner(int* p) { return *p; }\nint its_caller(void) { return inner(0); }\n"
            "int main(void) { return getchar() == '1' ? its_caller() : 0; }\n"}});
    for (const Ran& ran : {run({"a.c", "sample-1", "--gdb"}), run({"a.c", "test/sample-1.in", "--gdb"}, "quit\n")}) {
        EXPECT_THAT(ran.text(), HasSubstr("its_caller"));
        EXPECT_EQ(ran.status, 1);
    }
    write({{"fine.in", "2\n"}});
    EXPECT_EQ(run({"a.c", "fine.in", "--gdb"}).status, 0);
}

TEST_F(Running, ARefusedAllocationGetsTheLineOfItsCause) {
    write(
        {{"a.cpp",
          "#include <cstdio>\n#include <vector>\nstruct { volatile long sizes[2], next; } s = {{1, 1}, 1L << 50};\n"
          "int main() {\n    const int i = std::getchar() - '0';\n    const long size = s.sizes[i % 3] << i / 3 * 50;\n"
          "    return std::vector<char>(size).back();\n}\n"}});
    EXPECT_THAT(run({"a.cpp"}, "2\n").err, AllOf(HasSubstr("MLE"), HasSubstr("a.cpp:6"), HasSubstr("out of bounds")));
    EXPECT_EQ(verdict_on("a.cpp", "3\n", "\n"), "MLE");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("a.cpp:7"), HasSubstr("far too large")));
}

}  // namespace
}  // namespace judge
