#include "testing/end_to_end.h"

namespace judge {
namespace {

class CommandLine : public EndToEnd {
protected:
    void SetUp() override { write({{"sum", kSum}, {"test/1.in", "1 2\n"}, {"test/1.out", "3\n"}}); }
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

}  // namespace
}  // namespace judge
