#include <sys/stat.h>

#include <gmock/gmock.h>

#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

const std::string kMetadata = "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 20}\n";
const std::string kComparing = script(R"sh([ "$4$(cat)" = "$(cat "$2")" ] && exit 42; exit 43)sh");

class Remembering : public EndToEnd {
protected:
    void SetUp() override {
        write({{"p/problem.yaml", kMetadata},
               {"p/data/sample/1.in", "1 2\n"},
               {"p/data/sample/1.ans", "3\n"},
               {"p/data/secret/1.in", "2 5\n"},
               {"p/data/secret/1.ans", "7\n"},
               {"p/input_validators/valid.sh", script("grep -qxE '[0-9] [0-9]' && exit 42; exit 43")},
               {"p/submissions/accepted/a.sh", kSum}});
    }

    /// Returns the exit status.
    int verify(const Strings& options = {}) {
        last_ = judge(Strings{"verify", "p", "--json", "report.json"} + options);
        report_ = last_.status < 2 ? nlohmann::json::parse(read("report.json"))["verifications"][0]
                                   : nlohmann::json::object();
        return last_.status;
    }
    int remembered() const { return report_.value("remembered_count", 0); }
    int ran() const { return report_.value("result_count", -1) - remembered(); }

    void settle(const Strings& options = {}) {
        ASSERT_EQ(verify(options), 0) << last_.text();
        ASSERT_EQ(verify(options), 0) << last_.text();
        ASSERT_EQ(ran(), 0) << last_.text();
    }
};

/// A change to one ingredient that turns an AC into a failure.
struct Change {
    const char* name;
    FileTexts before;
    FileTexts after;
    Strings options = {};
};

void PrintTo(const Change& change, std::ostream* out) {
    *out << change.name;
}

const std::string kAdding = "print(sum(map(int, input().split())) + k.K)\n";
const std::string kInC =
    "#include <stdio.h>\n#include <k.h>\nint main() { int a, b; scanf(\"%d%d\", &a, &b); "
    "printf(\"%d\", a + b + K); }\n";
const std::string kOwnTool = "languages: {plain: {extensions: [.plain], tools: [plain], run: ['{tool}', '{main}']}}";

const std::vector<Change> kChanges{
    {"Program", {}, {{"p/submissions/accepted/a.sh", script("read a b; echo $((a - b))")}}},
    {"Header", {{"p/submissions/accepted/b.c", kInC}, {"lib/k.h", "#define K 0\n"}}, {{"lib/k.h", "#define K 1\n"}}},
    {"CompilerFlags",
     {{"p/submissions/accepted/b.c", kInC}, {"lib/k.h", "#ifndef K\n#define K 0\n#endif\n"}},
     {{".config/judge/settings.yaml", "languages: {c: {extra_flags: [-DK=1]}}"}}},
    {"Import",
     {{"p/submissions/accepted/b/__main__.py", "import k\n" + kAdding}, {"p/submissions/accepted/b/k.py", "K = 0\n"}},
     {{"p/submissions/accepted/b/k.py", "K = 1\n"}}},
    {"Library",
     {{"p/submissions/accepted/b.py", "from deep import k\n" + kAdding}, {"lib/deep/k.py", "K = 0\n"}},
     {{"lib/deep/k.py", "K = 1\n"}}},
    {"Interpreter",
     {{".config/judge/settings.yaml", kOwnTool},
      {"tools/bin/plain", script("exec sh \"$1\"")},
      {"p/submissions/accepted/b.plain", "read a b; echo $((a + b))\n"}},
     {{"tools/bin/plain", script("exec wc \"$1\"")}}},
    {"PackageOfTheInterpreter",
     {{".config/judge/settings.yaml", kOwnTool},
      {"tools/bin/plain", script("[ -e \"${0%/*}/../lib/plain3/site-packages/new\" ] || exec sh \"$1\"")},
      {"tools/lib/plain3/site-packages/old/a", ""},
      {"p/submissions/accepted/b.plain", "read a b; echo $((a + b))\n"}},
     {{"tools/lib/plain3/site-packages/new/a", ""}}},
    {"IncludedFile",
     {{"p/submissions/accepted/a.sh", script("read a b; echo $((a + b + $(cat k)))")}, {"p/include/default/k", "0"}},
     {{"p/include/default/k", "1"}}},
    {"Input", {}, {{"p/data/secret/1.in", "2 6\n"}}},
    {"Answer", {}, {{"p/data/secret/1.ans", "8\n"}}},
    {"FilesOfTheCase",
     {{"p/submissions/accepted/a.sh", script("read a b; echo $((a + b + $(cat k || echo 0)))")},
      {"p/data/secret/1.files/k", "0"}},
     {{"p/data/secret/1.files/k", "1"}}},
    {"ArgumentsOfTheCase",
     {{"p/submissions/accepted/a.sh", script("read a b; echo $((a + b + $#))")}},
     {{"p/data/secret/1.yaml", "args: [x]\n"}}},
    {"Comparison",
     {{"p/data/secret/1.ans", "7.01\n"},
      {"p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '0.1']"}},
     {{"p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '1e-9']"}}},
    {"TimeLimit", {{"p/submissions/accepted/b.py", "class k: K = 0\n" + kAdding}}, {}, {"-t", "0.001"}},
    {"MemoryLimit",
     {{"p/submissions/accepted/b.py", "class k: K = 0\nlarge = b'x' * 40_000_000\n" + kAdding}},
     {},
     {"--memory-limit", "20"}},
    {"Checker", {{"p/output_validator/check.sh", kComparing}}, {{"p/output_validator/check.sh", script("exit 43")}}},
    {"NewChecker", {}, {{"p/output_validator/check.sh", script("exit 43")}}},
    {"ArgumentsOfTheChecker",
     {{"p/output_validator/check.sh", kComparing}},
     {{"p/data/secret/test_group.yaml", "output_validator_args: [x]"}}},
    {"FileThatTheCheckerReads",
     {{"p/output_validator/check.sh",
       script(R"sh([ "$(cat "${1%.in}.hint")$(cat)" = "$(cat "$2")" ] && exit 42; exit 43)sh")},
      {"p/data/secret/1.hint", ""}},
     {{"p/data/secret/1.hint", "x"}}},
    {"FileWithTwoExtensionsThatTheCheckerReads",
     {{"p/output_validator/check.sh", script(R"sh([ -s "$2.alt" ] && exit 43; exit 42)sh")},
      {"p/data/secret/1.ans.alt", ""}},
     {{"p/data/secret/1.ans.alt", "x"}}},
    {"ToolThatTheCheckerCalls",
     {{"p/output_validator/check.py", "import os\nos.execlp('same', 'same', *os.sys.argv[1:])\n"},
      {"scripts/same", kComparing}},
     {{"scripts/same", script("exit 43")}}},
    {"Interactor",
     {{"p/problem.yaml", kMetadata + "type: interactive\n"},
      {"p/output_validator/talk.sh", script(R"sh(cat "$1"; read s; [ "$s" = "$(cat "$2")" ] && exit 42; exit 43)sh")}},
     {{"p/output_validator/talk.sh", script(R"(cat "$1"; read s; exit 43)")}}},
    {"Validator", {}, {{"p/input_validators/valid.sh", script("grep -qxE '[0-4] [0-4]' && exit 42; exit 43")}}},
    {"ArgumentsOfTheValidator",
     {{"p/input_validators/valid.sh", script("[ $# = 0 ] && grep -qxE '[0-9] [0-9]' && exit 42; exit 43")}},
     {{"p/data/secret/test_group.yaml", "input_validator_args: [x]"}}},
};

class RememberingEach : public Remembering, public testing::WithParamInterface<Change> {};

TEST_P(RememberingEach, IngredientIsInTheKey) {
    environment_ = {{"CPATH", at("lib")},
                    {"PYTHONPATH", at("lib")},
                    {"PATH", at("tools/bin").native() + ':' + at("scripts").native() + ":/usr/bin:/bin"}};
    write(GetParam().before);
    ASSERT_NO_FATAL_FAILURE(settle());
    write(GetParam().after);
    EXPECT_EQ(verify(GetParam().options), 1) << last_.text();
}

INSTANTIATE_TEST_SUITE_P(, RememberingEach, testing::ValuesIn(kChanges), testing::PrintToStringParamName());

TEST_F(Remembering, AnotherHarnessOrContainmentRemembersNothing) {
    ASSERT_NO_FATAL_FAILURE(settle());
    verify({"--containment", "off"});
    EXPECT_EQ(remembered(), 0) << last_.text();

    use_copy_of_harness("build/judge");
    for (const char* part : {"build/judge/judge", "build/judge/sandbox/launcher/judge-launcher"}) {
        ASSERT_NO_FATAL_FAILURE(settle());
        write_file(at(part), read(part) + '\0');
        EXPECT_EQ(verify(), 0);
        EXPECT_EQ(remembered(), 0) << part;
    }
}

TEST_F(Remembering, AfterAnEditOnlyWhatItTouchesRuns) {
    write({{"p/submissions/wrong_answer/b.sh", script("echo 3")}});
    ASSERT_NO_FATAL_FAILURE(settle());
    EXPECT_THAT(last_.out, HasSubstr(fmt::format("remembered {0} of {0} results", remembered())));
    write({{"p/submissions/wrong_answer/b.sh", script("echo 3 # edited")}});
    EXPECT_EQ(verify(), 0);
    EXPECT_EQ(ran(), 2);
    EXPECT_EQ(verify({"--fresh"}), 0);
    EXPECT_THAT(last_.out, Not(HasSubstr("remembered")));
}

TEST_F(Remembering, ARunNearALimitIsNotRememberedButOneFarPastItIs) {
    write({{"p/submissions/accepted/b.py", "large = b'x' * 85_000_000\nprint(sum(map(int, input().split())))\n"}});
    verify({"--memory-limit", "110"});
    EXPECT_EQ(verify({"--memory-limit", "110"}), 0) << last_.text();
    EXPECT_EQ(ran(), 2);

    fs::remove(at("p/submissions/accepted/b.py"));
    write({{"p/submissions/time_limit_exceeded/b.sh", script("while :; do :; done")}});
    settle({"-t", "0.3"});
}

TEST_F(Remembering, AVerdictThatAFreshRunContradictsIsForgotten) {
    // The kernel's own files are in no key. This one tells the umask, which programs inherit.
    write({{"p/output_validator/check.sh", script("grep -q 'Umask:.0022' /proc/self/status && exit 42; exit 43")}});
    const mode_t usual = umask(022);
    verify();
    umask(002);
    EXPECT_EQ(verify(), 0);
    EXPECT_EQ(verify({"--fresh"}), 1);
    EXPECT_EQ(verify(), 1);
    umask(usual);
}

TEST_F(Remembering, ACheckerThatRunsWhereItLiesDependsOnWhatItReadsThereButNotOnReports) {
    const Strings options{"--checker", "check", "--convention", "icpc"};
    write({{"check", script("exit $(cat \"${0%/*}/lib/status\")")}, {"lib/status", "42"}});
    ASSERT_NO_FATAL_FAILURE(settle(options));
    write({{"lib/status", "43"}});
    EXPECT_EQ(verify(options), 1);
}

TEST_F(Remembering, AKillFromOutsideIsNotRemembered) {
    write({{"p/submissions/run_time_error/b.sh", script("kill -9 $$")}});
    verify();
    EXPECT_EQ(verify(), 0) << last_.text();
    EXPECT_EQ(ran(), 2);
}

TEST_F(Remembering, ShardsAtTheSameTimeKeepEachOthersResults) {
    write({{"p/submissions/accepted/b.sh", script("sleep 0.2; read a b; echo $((a + b))")}});
    Child first(invocation({"verify", "p", "--shard", "1/2"}));
    Child second(invocation({"verify", "p", "--shard", "2/2"}));
    EXPECT_EQ(first.wait().status + second.wait().status, 0);
    verify();
    EXPECT_EQ(ran(), 0) << last_.text();
}

TEST_F(Remembering, CasesAreMadeAgainWhenAFileThatTheGeneratorReadHasChanged) {
    write_sum_kit();
    write({{"testcases/sum/generators/pair.sh", script("echo $(cat " + at("k").native() + ") $2")}, {"k", "1"}});
    EXPECT_EQ(judge({"generate", "sum"}).status, 0);
    verified(0, {"sum"});
    write({{"k", "3"}});
    EXPECT_THAT(verified(1, {"sum"}), HasSubstr("hash differs"));
}

TEST_F(Remembering, AnInferredTimeLimitIsMeasuredAgainOnlyAfterAChange) {
    const std::string logging = script("echo >>" + at("log").native() + "; read a b; echo $((a + b))");
    write({{"p/problem.yaml", "problem_format_version: 2025-09\n"},
           {"p/submissions/accepted/a.sh", logging},
           {"mine", kSum}});
    const auto times_the_submission = [&] {
        write({{"log", ""}});
        EXPECT_EQ(judge({"test", "mine", "p", "--containment", "off"}).status, 0);
        return !read("log").empty();
    };
    EXPECT_TRUE(times_the_submission());
    EXPECT_FALSE(times_the_submission());
    environment_["PATH"] = from_environment("PATH") + ":/nowhere";
    EXPECT_TRUE(times_the_submission());
    for (const FileTexts& change :
         std::vector<FileTexts>{{{"p/data/secret/1.in", "5 2\n"}},
                                {{"p/submissions/accepted/a.sh", logging + "\n"}},
                                {{"p/data/test_group.yaml", "output_validator_args: [case_sensitive]\n"}},
                                {{"p/output_validator/check.sh", script("exit 42")}}}) {
        write(change);
        EXPECT_TRUE(times_the_submission()) << change.begin()->first;
    }
}

TEST_F(Remembering, ADamagedRecordCostsOnlyTime) {
    ASSERT_NO_FATAL_FAILURE(settle());
    for (const std::string& file : list_files_below(at(".cache"))) {
        if (file.ends_with(".results")) fs::resize_file(at(".cache") / file, fs::file_size(at(".cache") / file) - 1);
    }
    EXPECT_EQ(verify(), 0);
    EXPECT_EQ(remembered(), 0);
}

}  // namespace
}  // namespace judge
