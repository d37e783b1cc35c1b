#include <csignal>

#include <gmock/gmock.h>

#include "base/text.h"
#include "package/archive.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

using Layouts = EndToEnd;

const std::string kAcceptsAll = script("exit 0");

TEST_F(Layouts, AZipIsJudgedLikeItsFolderAndNamedInMessages) {
    write({{"sum", kSum},
           {"z/top/1.in", "1 2\n"},
           {"z/top/1.out", "3\n"},
           {"z/top/10.in", "1 1\n"},
           {"z/top/2.in", "0 0\n"},
           {"z/top/2.out", "1\n"},
           {"z/top/7.out", ""}});
    pack(at("z"), at("tests.zip"));
    EXPECT_EQ(verdicts({"sum", "tests.zip"}), "AC WA UNCHECKED");
    EXPECT_THAT(last_.err, HasSubstr("passed over tests.zip/top/7.out"));
    EXPECT_THAT(refusal({"generate", "tests.zip"}), HasSubstr("unpack it first"));
}

TEST_F(Layouts, PolygonGivesItsLimitsCheckerAndCount) {
    const std::string xml = R"(<problem><judging input-file=""><testset name="tests"><time-limit>1500</time-limit>
        <memory-limit>268435456</memory-limit><test-count>2</test-count></testset></judging>
        <assets><checker><source path="files/check"/></checker></assets></problem>)";
    write({{"sum", kSum},
           {"p/problem.xml", xml},
           {"p/check", kAcceptsAll},
           {"p/tests/01", "1 2\r\n"},
           {"p/tests/01.a", "0\r\n"},
           {"p/statements/1.in", ""}});
    EXPECT_THAT(refusal({"test", "sum", "p"}), HasSubstr("has 1 of its 2 tests"));
    write({{"p/tests/02", "1 2\n"}, {"p/tests/02.a", "0\n"}});
    EXPECT_EQ(verdicts({"sum", "p"}), "AC AC");
    EXPECT_EQ(report_["runs"][0]["time_limit_ms"], 1500);
    EXPECT_EQ(report_["runs"][0]["memory_limit_kib"], 256 * 1024);
    EXPECT_EQ(verdicts({"sum", "p/tests/02"}), "AC");
}

TEST_F(Layouts, LibraryCheckerGivesItsLimitAndChecker) {
    write({{"sum", kSum},
           {"p/info.toml", "title = 'A + B'\ntimelimit = 5.0\n[[tests]]\n  name = \"example.in\"\n"},
           {"p/checker.cpp", "int main() {}"},
           {"p/gen/example_00.in", "1 2\n"},
           {"p/in/example_00.in", "1 2\n"},
           {"p/out/example_00.out", "0\n"}});
    EXPECT_EQ(verdicts({"sum", "p"}), "AC");
    EXPECT_EQ(report_["runs"][0]["time_limit_ms"], 5000);
}

TEST_F(Layouts, CmsNamesTheFilesAndOnlyAFullScorePasses) {
    write({{"sum", kSum},
           {"filed", script("read a b <in.txt; echo $((a + b)) >out.txt; echo chatter")},
           {"p/task.yaml", "time_limit: 1\ninfile: in.txt\noutfile: out.txt\n"},
           {"p/check/checker", script("cmp -s $2 $3 && echo 1.0 || echo 0.5")},
           {"p/input/input0.txt", "1 2\n"},
           {"p/output/output0.txt", "3\n"},
           {"p/input/input1.txt", "1 2\n"},
           {"p/output/output1.txt", "4\n"}});
    EXPECT_EQ(verdicts({"filed", "p"}), "AC WA");
    EXPECT_EQ(verdicts({"sum", "p"}), "WA WA");
    EXPECT_THAT(last_.err, HasSubstr("wrote no out.txt"));
}

TEST_F(Layouts, ASourceThatNamesItsFilesGetsThemForLooseCasesOnly) {
    write({{"cow", script(R"(read a b <"cow.in"; echo junk >"cow.in"; echo $((a + b)) >"cow.out")")},
           {"cheat", script(R"(: "cow.in"; ln -s ANSWER "cow.out")")}});
    EXPECT_EQ(verdict_on("cow", "1 2\n", "3\n"), "AC");
    EXPECT_THAT(last_.err, HasSubstr("reads cow.in and writes cow.out"));
    EXPECT_EQ(read("cases/1.in"), "1 2\n");
    write({{"cheat", replace_all(read("cheat"), "ANSWER", at("cases/1.out").native())}});
    EXPECT_EQ(verdicts({"cheat", "cases"}), "WA");
    write_sum_kit();
    EXPECT_EQ(verdicts({"cow", "sum", "--only", "sample"}), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("cannot open cow.in"));
}

TEST_F(Layouts, CasesKeepTheirRulesHoweverTheyAreNamed) {
    write({{"sum", kSum},
           {"top/README", ""},
           {"top/p/judge.yaml", "checker: no\n"},
           {"top/p/no", script("exit 43")},
           {"top/p/tests/g/1.in", "1 2\n"},
           {"top/p/tests/g/1.out", "3\n"}});
    pack(at("top"), at("top.zip"));
    for (const char* cases : {"top.zip", "top", "top/p", "top/p/tests", "top/p/tests/g", "top/p/tests/g/1.in"})
        EXPECT_EQ(verdicts({"sum", cases}), "WA") << cases;
    write({{"top/q/problem.yaml", ""}, {"top/q/data/secret/1.in", ""}});
    EXPECT_THAT(refusal({"test", "sum", "top"}), HasSubstr("name one problem"));
}

TEST_F(Layouts, AnInputIsShrunkByTheRulesBesideItAndTheyAreRepeated) {
    write({{"a/sum", kSum},
           {"a/zero", script("echo 0")},
           {"p/1.in", "1 2\n"},
           {"p/judge.yaml", "checker: no\n"},
           {"p/no", script("read v; [ $v = 0 ] && echo told >$3judgemessage.txt && exit 43; exit 42")}});
    EXPECT_THAT(judge({"shrink", "a/zero", "p/1.in", "--reference", "a/sum"}).out,
                AllOf(HasSubstr("told"), HasSubstr("counterexample-1.in p/1.in")));
}

TEST_F(Layouts, CphCasesAreFoundBesideTheSource) {
    write(
        {{"a.sh", kSum},
         {".cph/.a.sh_0123456789abcdef0123456789abcdef.prob",
          R"({"timeLimit": 3000, "memoryLimit": null, "tests": [{"input": "1 2", "output": "3"}, {"input": "1 1", "output": ""}]})"}});
    EXPECT_EQ(verdicts({"a.sh"}), "AC UNCHECKED");
    EXPECT_EQ(report_["runs"][0]["time_limit_ms"], 3000);
}

TEST_F(Layouts, CphComparesTrimmedLinesUnlessItHasAChecker) {
    const std::string tests =
        R"("tests": [{"input": " 1 2 \n", "output": "1 2"}, {"input": "1\n2", "output": "1 2"}, {"input": "1", "output": ""}])";
    write(
        {{"a.sh", kEcho}, {".cph/.a.sh_0.prob", '{' + tests + '}'}, {"check", script("grep -q 2 $1 && cmp -s $1 $2")}});
    EXPECT_EQ(verdicts({"a.sh"}), "AC WA UNCHECKED");
    write({{".cph/.a.sh_0.prob", '{' + tests + R"(, "customCheckerPath": ")" + at("check").native() + "\"}"}});
    EXPECT_EQ(verdicts({"a.sh"}), "AC AC WA");
}

TEST_F(Layouts, AnOutputFileThatIsOnlyOpenedDoesNotHideWhatWasPrinted) {
    write({{"a", script(R"(: "input.txt" >"output.txt"; echo 3)")}});
    EXPECT_EQ(verdict_on("a", "1 2\n", "3\n"), "AC");
}

TEST_F(Layouts, ExactComparisonTakesTheStoredAnswerOrTheCleanOne) {
    for (const auto& [printed, verdict] :
         FileTexts{{R"(a\r\nb\r\n)", "AC"}, {R"(a\nb\n)", "AC"}, {R"(a\r\nb\n)", "WA"}}) {
        write({{"a", script("printf '" + printed + "'")}});
        EXPECT_EQ(verdict_on("a", "", "a\r\nb\r\n", {"--compare", "exact"}), verdict) << printed;
    }
}

TEST_F(Layouts, AFolderOfSeparateProgramsIsRefused) {
    write(kSumCase);
    write({{"class/anna.py", "print(3)\n"},
           {"class/bob.py", ""},
           {"mixed/anna.c", "int main() {}"},
           {"mixed/bob.py", ""}});
    EXPECT_THAT(refusal({"test", "class", "cases"}), HasSubstr("separate programs, such as anna.py and bob.py"));
    EXPECT_THAT(refusal({"test", "mixed", "cases"}), HasSubstr("separate programs, such as anna.c and bob.py"));
}

TEST_F(Layouts, APackageMayHaveScriptsIncludesConstantsAndFiles) {
    write({{"p/problem.yaml", "problem_format_version: 2025-09\nconstants: {step: 5}\n"},
           {"p/.timelimit", "3\n"},
           {"p/data/secret/1.in", "1\n"},
           {"p/data/secret/1.ans", "13\n"},
           {"p/data/secret/1.files/extra", "7"},
           {"p/input_validators/v/build", "echo \"sh $PWD/real\" >run\r\n"},
           {"p/input_validators/v/real", "[ $(cat extra) = 7 ] && grep -qx 1 && exit 42"},
           {"p/include/python3/__main__.py", "import a\nprint(a.f(int(input())) + int(open('extra').read()))\n"},
           {"p/submissions/accepted/a.py", "def f(x): return x + {{step}}\n"},
           {"p/submissions/other/b.sh", script("# @EXPECTED_RESULTS@: WRONG-ANSWER, TIMELIMIT")},
           {"p/submissions/accepted/c.rb", "#!/usr/bin/env no-such-ruby\n"}});
    const Ran ran = judge({"verify", "--fresh", "p"});
    EXPECT_EQ(ran.status, 0) << ran.text();
    EXPECT_THAT(ran.out,
                AllOf(HasSubstr("1 case, 3 s"), HasSubstr("2 variants as expected"), HasSubstr("needs no-such-ruby")));
}

TEST_F(Layouts, AnExportVerifiesInBothFormatsAndIsReproducible) {
    write_sum_kit();
    write({{"testcases/sum/data/test_group.yaml", "output_validator_args: [case_sensitive]\n"},
           {"testcases/sum/statement/problem.en.md", "Add.\n"},
           {"shout", script("echo X")},
           {"testcases/sum/data/secret/x.in", "0 0\n"},
           {"testcases/sum/data/secret/x.ans", "x\n"},
           {"solution/sum.sh", script("read a b; [ $a = 0 ] && echo x || echo $((a + b))")}});
    for (const std::string format : {"legacy", "2025-09"}) {
        ASSERT_EQ(judge({"export", "sum", "--format", format, "-o", "a.zip"}).status, 0);
        environment_["TZ"] = "UTC-9";
        ASSERT_EQ(judge({"export", "sum", "--format", format, "-o", "b.zip"}).status, 0);
        environment_.erase("TZ");
        EXPECT_EQ(read("a.zip"), read("b.zip"));
        EXPECT_THAT(judge({"verify", "--fresh", "a.zip"}).out,
                    AllOf(HasSubstr("5 cases, 1 s,"), HasSubstr("2 variants as expected")));
        EXPECT_EQ(verdicts({"shout", "a.zip", "--only", "secret/x"}), "WA") << format;
    }
    EXPECT_THAT(refusal({"export", "sum", "-o", "shout"}), HasSubstr("would be lost"));
    write({{"testcases/sum/data/secret/x.yaml", "args: [-x]\n"}});
    EXPECT_THAT(refusal({"export", "sum", "--format", "legacy"}), HasSubstr("cannot express"));
}

TEST_F(Layouts, ANewProblemVerifiesAtOnceAndOverwritesNothing) {
    ASSERT_EQ(judge({"new", "piles"}).status, 0);
    EXPECT_THAT(judge({"verify", "--fresh"}).out, HasSubstr("verified: 1 problem, 2 variants as expected\n"));
    write({{"solution/mine.py", "precious"}});
    EXPECT_THAT(refusal({"new", "mine"}), HasSubstr("solution/mine.py exists"));
    EXPECT_FALSE(has("testcases/mine"));
    EXPECT_THAT(refusal({"new", "../up"}), HasSubstr("cannot be a problem's name"));
}

TEST_F(Layouts, WatchRunsAgainAtEverySaveWithTheLastFailuresFirst) {
    write(kSumCase);
    write({{"a", script("echo 3")}, {"cases/2.in", "2 2\n"}, {"cases/2.out", "4\n"}});
    Child watcher(invocation({"test", "a", "cases", "--watch", "--fail-fast", "--json", "cases/report.json"}));
    const auto shows = [&](const char* text) { return eventually([&] { return contains(watcher.printed(), text); }); };
    ASSERT_TRUE(shows("1 AC, 1 WA of 2"));
    write({{"a.new", script("echo 9")}});
    fs::rename(at("a.new"), at("a"));
    ASSERT_TRUE(shows("expected 4, got 9"));
    write({{"a", kSum}});
    ASSERT_TRUE(shows("2 AC of 2"));
    write({{"cases/3.in", "1 1\n"}, {"cases/3.out", "2\n"}});
    ASSERT_TRUE(shows("3 AC of 3"));
    watcher.signal(SIGINT);
    EXPECT_EQ(watcher.wait().status, 130);
}

using BesideSolution = EndToEnd;

TEST_F(BesideSolution, ThoseThatAreCalledAfterAnotherSourceAreNotItsOwn) {
    write({{"A.sh", kSum},
           {"A_input0.txt", "1 2\r"},
           {"A_output0.txt", "3\r"},
           {"B.sh", kEcho},
           {"B_input0.txt", "1\n"},
           {"B_output0.txt", "9\n"}});
    EXPECT_EQ(verdicts({"A.sh"}), "AC");
    EXPECT_THAT(last_.err, HasSubstr("passed over B_input0.txt"));
}

TEST_F(BesideSolution, ThoseThatAreCalledAfterWhatMadeThemAreItsOwn) {
    write({{"a.sh", kSum}, {"a1.in", "1 2\n"}, {"a1.out", "3\n"}});
    write({{"big.py", "print(9, 9)"}, {"gen.sh", kEcho}, {"test.sh", kEcho}, {"worst.cpp", ""}});
    for (const std::string name : {"big1", "gen1", "test1", "worst"})
        write({{name + ".in", "9 9\n"}, {name + ".out", "0\n"}});
    write({{"b.py", "print(input())"}, {"b12.in", "1\n"}, {"b12.out", "1\n"}});
    EXPECT_EQ(verdicts({"a.sh"}), "AC WA WA WA WA");
    EXPECT_THAT(last_.err, HasSubstr("passed over b12.in"));
}

TEST_F(BesideSolution, EachMayHaveAFolderOfItsOwn) {
    write({{"a.sh", kSum},
           {"Test01/SUM.INP", "1 2\n"},
           {"Test01/SUM.OUT", "3\n"},
           {"b/1.in", "1 2\n"},
           {"b/1.out", "0\n"}});
    EXPECT_EQ(verdicts({"a.sh"}), "AC");
}

}  // namespace
}  // namespace judge
