#include "testing/end_to_end.h"

namespace judge {
namespace {

class CommandLine : public EndToEnd {
protected:
    void SetUp() override { write({{"sum", kSum}, {"test/1.in", "1 2\n"}, {"test/1.out", "3\n"}}); }
};

TEST_F(CommandLine, EveryCommandHasHelpWithExamples) {
    const std::string general = judge({"--help"}).out;
    for (const std::string& command : split_words("test verify generate stress shrink mutate diff report new export "
                                                  "listen bundle submit doctor completion")) {
        EXPECT_THAT(general, HasSubstr("\n  " + command + ' '));
        const Ran ran = judge({command, "--help"});
        EXPECT_EQ(ran.status, 0);
        EXPECT_THAT(ran.out, AllOf(HasSubstr("Usage: judge " + command), HasSubstr("Examples:")));
        EXPECT_EQ(judge({"help", command}).out, ran.out);
    }
}

TEST_F(CommandLine, AnOperandIsAPathWhateverItLooksLike) {
    EXPECT_EQ(verdicts({"sum", "test"}), "AC");
    fs::copy(at("test"), at("-verify"));
    EXPECT_EQ(verdicts({"sum", "--", "-verify"}), "AC");
    EXPECT_EQ(verdicts({"--only", "[12]", "sum", "test"}), "AC");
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

TEST_F(CommandLine, CompletionKnowsTheOptionsOfBothExecutables) {
    write({{"completion.bash", judge({"completion"}).out}});
    const auto completed = [&](const std::string& words) {
        const std::string line = fmt::format(
            "source completion.bash; COMP_WORDS=(judge {}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _judge '{}'; echo "
            "${{COMPREPLY[@]}}",
            words, executable_.native());
        return Child({{"bash", "-c", line}, top()}).wait().out;
    };
    EXPECT_EQ(completed("str"), "stress\n");
    EXPECT_EQ(completed("test a --fail"), "--fail-fast\n");
    EXPECT_EQ(completed("submit a --to do"), "domjudge dodona\n");
    EXPECT_EQ(completed("test a secret_c"), "secret_cards\n");
}

}  // namespace
}  // namespace judge
