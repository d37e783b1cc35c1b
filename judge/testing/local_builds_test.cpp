#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

class LocalBuilds : public EndToEnd {
protected:
    void SetUp() override { write(kSumCase); }

    /// A program in C that prints 3, after these lines of main().
    void write_program(const std::string& lines, const std::string& top = "") const {
        write({{"a.c", "#include <stdio.h>\n" + top + "int main(void) {\n" + lines + "\nputs(\"3\");\n}\n"}});
    }
};

TEST_F(LocalBuilds, LocalFlagsApplyToRunAndToTestWhenAsked) {
    write_program("#ifdef LOCAL\nputs(\"debug\");\n#endif");
    EXPECT_EQ(judge({"run", "a.c"}).out, "debug\n3\n");
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    EXPECT_EQ(verdicts({"a.c", "cases", "--local"}), "WA");
    EXPECT_THAT(last_.err, HasSubstr("--local")) << "the command to run it again";
}

TEST_F(LocalBuilds, SubmitAndVerifyBuildWithoutThem) {
    write_sum_kit();
    write({{"solution/variants/sum/accepted/a.c",
            "#include <stdio.h>\n#ifdef LOCAL\n#error local\n#endif\n"
            "int main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n"}});
    const std::string source = "solution/variants/sum/accepted/a.c";
    EXPECT_THAT(judge({"run", source}).err, HasSubstr("#error local"));
    judge({"generate"});
    verified(0);
    environment_ = {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"BROWSER", ""}, {"WSL_DISTRO_NAME", ""}};
    const Ran ran = judge({"submit", source, "--to", "browser", "--url", "http://127.0.0.1:9/a", "--yes"});
    EXPECT_EQ(ran.status, 0) << ran.text();
}

TEST_F(LocalBuilds, TheSettingsReplaceThemAndMayNameTheHomeFolder) {
    write({{"home/lib/debug.h", "#define SAY puts(\"mine\")\n"},
           {".config/judge/settings.yaml", "languages: {c: {local_flags: [-DMINE, -I~/lib]}}\n"}});
    write_program("#if defined MINE && !defined LOCAL\nSAY;\n#endif", "#ifdef MINE\n#include <debug.h>\n#endif\n");
    environment_["HOME"] = at("home");
    EXPECT_EQ(judge({"run", "a.c"}).out, "mine\n3\n");
}

TEST_F(LocalBuilds, ATemplateThatReopensItsStreamsGetsTheInputAndChangesNoFile) {
    write({{"in.txt", "stale\n"}, {"out.txt", "mine\n"}});
    write_program(
        "#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\nfreopen(\"out.txt\", \"w\", stdout);\n#endif\n"
        "if (getchar() != '1') return 1;");
    EXPECT_EQ(verdicts({"a.c", "cases", "--local"}), "AC") << last_.err;
    EXPECT_EQ(judge({"run", "a.c", "cases/1.in"}).out, "3\n");
    EXPECT_EQ(read("in.txt") + read("out.txt"), "stale\nmine\n");
}

TEST_F(LocalBuilds, NothingIsLostFromStreamsThatAreReopened) {
    write_program("puts(\"junk\");\nfreopen(\"in.txt\", \"r\", stdin);\nfreopen(\"out.txt\", \"w\", stdout);");
    EXPECT_EQ(verdicts({"a.c", "cases", "--local"}), "WA");
    write_program("freopen(\"err.txt\", \"w\", stderr);\nassert(getchar() == 7);", "#include <assert.h>\n");
    EXPECT_THAT(judge({"run", "a.c", "cases/1.in"}).err, AllOf(HasSubstr("Assertion"), HasSubstr("at a.c:5")));
    write({{"a.py", "import sys\nsys.stdin = open('mine.txt')\nprint(input())\n"}});
    EXPECT_EQ(judge({"run", "a.py", "cases/1.in"}).out, "1 2\n");
}

TEST_F(LocalBuilds, AStreamMayBeReopenedInALocalHeader) {
    write({{"home.h", "static void use_files(void) { freopen(\"in.txt\", \"r\", stdin); }\n"}});
    write_program("use_files();\nif (getchar() != '1') return 1;", "#include <stdio.h>\n#include \"home.h\"\n");
    EXPECT_EQ(verdicts({"a.c", "cases", "--local"}), "AC") << last_.err;
}

TEST_F(LocalBuilds, AFreopenThatIsLeftInIsNamedWithTheFailure) {
    const std::string reopens = "freopen(\"out.txt\", \"w\", stdout);\n";
    write_program(reopens);
    EXPECT_EQ(verdicts({"a.c", "cases"}), "WA");
    EXPECT_THAT(last_.err, HasSubstr("it reopens stdout as out.txt"));
    write_program("#ifdef LOCAL\n" + reopens + "#endif\nputs(\"4\");");
    EXPECT_EQ(verdicts({"a.c", "cases"}), "WA");
    EXPECT_THAT(last_.err, Not(HasSubstr("reopens")));
}

TEST_F(LocalBuilds, AFewUsefulWarningsComeWithAFailureAlsoFromTheCache) {
    write_program("int unused;\nfor (int i = 0; i < sizeof i; ++i) {}\n" +
                  joined(Strings(5, "printf(\"%d\", 1L << 40);"), "\n"));
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(verdicts({"a.c", "cases"}), "WA");
        EXPECT_THAT(last_.err, AllOf(HasSubstr("a.c:5: format"), HasSubstr("and 2 more"), Not(HasSubstr("a.c:9")),
                                     Not(HasSubstr("unused")), Not(HasSubstr("signed"))));
        EXPECT_EQ(report_["runs"][0]["warnings"].size(), 5U);
    }
    EXPECT_THAT(judge({"test", "a.c", "cases", "-v"}).out, HasSubstr("a.c:9: format"));
    EXPECT_EQ(verdict_on("a.c", "", "000003"), "AC");
    EXPECT_THAT(last_.err, Not(HasSubstr("format")));
}

TEST_F(LocalBuilds, AFlagThatTheCompilerRefusesIsNotBlamedOnTheSource) {
    environment_["XDG_CONFIG_HOME"] = at("own");
    write({{"own/judge/settings.yaml", "languages:\n  c:\n    local_flags: [-fsanitize=adress,undefined]\n"},
           {"plain.c", "int main(void) {}\n"}});
    EXPECT_THAT(refusal({"run", "plain.c"}), AllOf(HasSubstr("settings.yaml"), HasSubstr("adress")));
}

TEST_F(LocalBuilds, MoreWarningsMakeNoErrorUnderWerror) {
    write({{".config/judge/settings.yaml", "languages: {c: {extra_flags: [-Werror]}}\n"}});
    write_program("int a = 1;\nif (a = 2) {}");
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC") << last_.err;
}

TEST_F(LocalBuilds, VerboseShowsEachCaseWholeAndInOrderAsText) {
    write({{"loud", script("read a b; seq $a 300; printf '\\033[2J'; seq 1000 1100 >&2")},
           {"cases/2.in", "201 0\n"},
           {"cases/2.out", "1\n"}});
    const std::string text = judge({"test", "loud", "cases", "-v"}).out;
    EXPECT_THAT(text, AllOf(HasSubstr("\n150\n"), HasSubstr("--- stderr\n1000\n"), Not(HasSubstr("\033[2J"))));
    EXPECT_LT(text.find("--- output\n1\n"), text.find("--- output\n201\n"));
    EXPECT_THAT(text, HasSubstr("--- output\n201\n"));
}

}  // namespace
}  // namespace judge
