#include "testing/end_to_end.h"

namespace judge {
namespace {

class CommandLine : public EndToEnd {
protected:
    void SetUp() override { write({{"sum", kSum}, {"test/1.in", "1 2\n"}, {"test/1.out", "3\n"}}); }

    /// Runs a line of shell in which `judge` is the harness, which gets a minute.
    Ran shell(const std::string& line) const {
        Invocation how = invocation({});
        how.arguments = {"bash", "-o", "pipefail", "-c", R"(judge() { timeout 60 "$0" "$@"; }; )" + line, executable_};
        return Child(how).wait();
    }
};

TEST_F(CommandLine, AnOperandIsAPathWhateverItLooksLike) {
    EXPECT_EQ(verdicts({"sum", "test"}), "AC");
    fs::copy(at("test"), at("-verify"));
    EXPECT_EQ(verdicts({"sum", "--", "-verify"}), "AC");
    EXPECT_EQ(verdicts({"--only", "[12]", "sum", "test"}), "AC");
    fs::copy(at("test"), at("[[aa]]"));
    EXPECT_EQ(verdicts({"--only=[12]", "sum", "[[aa]]"}), "AC");
    write({{"[a,b]", last_.out}, {"-c", last_.out}});
    EXPECT_THAT(judge({"report", "[a,b]", "--", "-c"}).out, testing::ContainsRegex("1 AC of 1.*1 AC of 1"));
}

TEST_F(CommandLine, TheLastOfARepeatedOptionCountsAndNumbersAreDecimal) {
    verdicts({"sum", "-t", "9", "--time-limit=010"});
    EXPECT_EQ(report_["runs"][0]["time_limit_ms"], 10'000);
    write({{"gen", script("echo 1 1")}});
    EXPECT_THAT(
        judge({"stress", "sum", "--reference", "sum", "--generator", "gen", "--seed", "010", "--rounds", "1"}).out,
        HasSubstr("seed 10\n"));
}

TEST_F(CommandLine, AnEmptyOrImpossibleValueIsRefused) {
    EXPECT_THAT(refusal({"test", "sum", "--checker", ""}), HasSubstr("--checker: an empty word"));
    EXPECT_THAT(refusal({"test", "sum", ""}), HasSubstr("CASES: an empty word"));
    EXPECT_THAT(refusal({"test", "sum", "--shard", "3/2"}),
                HasSubstr("the I of --shard I/N takes a whole number from 1 to 2"));
    EXPECT_THAT(refusal({"test", "sum", "--debug=no"}), HasSubstr("debug"));
    environment_["JUDGE_CONTAINMENT"] = "none";
    EXPECT_THAT(refusal({"test", "sum"}), HasSubstr("JUDGE_CONTAINMENT takes one of full, basic, off"));
}

TEST_F(CommandLine, OutputThatCannotBeWrittenIsAFault) {
    write({{"f.format", "n\n"}});
    for (const char* words : {"--version", "test --help", "completion", "manual", "format f.format --example 1",
                              "bundle sum", "run sum 1", "test sum", "test sum --json -", "listen --port 0"}) {
        for (const char* stdout_is : {">/dev/full", ">&-"}) {
            const Ran ran = shell(fmt::format("judge {} {}", words, stdout_is));
            ASSERT_EQ(ran.status, 2) << words << stdout_is;
            EXPECT_THAT(ran.err, HasSubstr("cannot write to stdout")) << words << stdout_is;
        }
    }
    EXPECT_EQ(shell("judge test sum --json - 2>/dev/full").status, 2) << "the summary goes to stderr";
    EXPECT_THAT(refusal({"test", "sum", "--csv", "/dev/full"}), HasSubstr("cannot write /dev/full"));
}

TEST_F(CommandLine, AReaderMayLeaveEarlyOrBeSlow) {
    write({{"f.format", "a[200000]\n"}, {"long", script("seq 200000")}, {"long.py", std::string(1 << 20, '\n')}});
    const std::string example = "judge format f.format --example 1";
    for (const std::string& line : Strings{example, "judge bundle long.py", "judge run long 1"})
        EXPECT_EQ(shell(line + " | head -c 1").status, 0) << line;
    EXPECT_EQ(shell("judge test long -v | head -c 1").status, 1);
    // This dd leaves the pipe non-blocking.
    EXPECT_EQ(shell("{ dd oflag=nonblock count=0; " + example + "; } | { sleep 1; wc -w; }").out, "200000\n");
}

}  // namespace
}  // namespace judge
