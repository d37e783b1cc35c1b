// Problems on which the solution is run several times for each case.
#include "testing/end_to_end.h"

namespace judge {
namespace {

/// The first pass gets "encode WORD", and the second "decode" with what the first printed.
class Passes : public EndToEnd {
protected:
    Passes() {
        write({{"p/data/secret/1.in", "encode abc\n"},
               {"p/data/secret/1.ans", "abc\n"},
               {"p/submissions/accepted/honest.sh",
                script("read kind word; echo $word | tr a-m n-z | grep -v $word || echo $word | tr n-z a-m")}});
        write_rules("type: multi-pass", "");
    }

    /// `first` is the validator's first step.
    void write_rules(const std::string& type, const std::string& first) const {
        write({{"p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 5}\n" + type},
               {"p/output_validator/check.sh", script(first + R"(
read kind word < $1; read said
echo "$kind gave $said" >> $3/judgemessage.txt
[ $kind = encode ] && { echo "decode $said" > $3/nextpass.in; exit 42; }
grep -q ^encode $3/judgemessage.txt && [ "$said" = $(cat $2) ] && exit 42; exit 43)")}});
    }

    const Strings honest_{"p/submissions/accepted/honest.sh"};
};

TEST_F(Passes, TheValidatorHandsOnAnInputAndKeepsItsFeedback) {
    EXPECT_EQ(verdicts(honest_), "AC");
    EXPECT_EQ(judge({"verify", "--fresh", "p"}).status, 0);
    write({{"wrong.sh", script("echo x")}, {"late.sh", script("read kind word; [ $kind = encode ] && echo x")}});
    EXPECT_EQ(verdicts({"wrong.sh", "p"}), "WA");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("pass 2: encode gave x | decode gave x"), HasSubstr("input     decode x")));
    EXPECT_EQ(verdicts({"late.sh", "p"}), "RTE");
}

TEST_F(Passes, NothingThatTheSolutionLeavesIsThereInTheNextPass) {
    write({{"cheat.sh", script(R"(read kind word
for memo in memo "$TMPDIR/memo" "$HOME/judge-memo" /tmp/judge-memo /dev/shm/judge-memo "$0.memo"; do
    if [ $kind = encode ]; then (echo $word > "$memo") 2> /dev/null; else cat "$memo" 2> /dev/null && exit; fi
done; echo x)")}});
    EXPECT_NE(verdicts({"cheat.sh", "p"}), "AC");
    EXPECT_THAT(last_.err, HasSubstr("pass 2"));
}

TEST_F(Passes, TheyMayBeInteractiveAndSpelledAsDomjudgeDoes) {
    write_rules("type: [interactive, multi-pass]", "cat $1");
    EXPECT_EQ(verdicts(honest_ + Strings{"--dialogues", "said"}), "AC");
    EXPECT_EQ(read("said/secret/1.interaction"), "<encode abc\n>nop\n---\n<decode nop\n>abc\n");

    write_rules("", "");
    fs::rename(at("p/output_validator"), at("p/output_validators"));
    write(
        {{"p/problem.yaml", "validation: custom multi-pass\nlimits: {validation_passes: 3}\n"}, {"p/.timelimit", "5"}});
    EXPECT_EQ(verdicts(honest_), "AC");
}

TEST_F(Passes, APassThatTheProblemDoesNotAllowIsAJudgeErrorAndNeverAccepted) {
    write_rules("", "");
    EXPECT_EQ(verdicts(honest_), "JE");
    EXPECT_THAT(last_.err, HasSubstr("type: multi-pass"));
    write_rules("type: multi-pass", "cp $1 $3/nextpass.in; exit 42");
    EXPECT_EQ(verdicts(honest_), "JE");
    EXPECT_THAT(last_.err, HasSubstr("more than 2 passes"));
    write_rules("type: multi-pass", "cp $1 $3/nextpass.in; exit 43");
    EXPECT_EQ(verdicts(honest_), "JE");
}

TEST_F(Passes, AnExportKeepsThem) {
    for (const char* format : {"legacy", "2025-09"}) {
        EXPECT_EQ(judge({"export", "p", "--format", format, "-o", "p.zip"}).status, 0);
        EXPECT_EQ(verdicts(honest_ + Strings{"p.zip"}), "AC");
    }
}

TEST_F(Passes, AScoreFromAnEarlierPassIsNoPartOfARejection) {
    write_rules("type: [multi-pass, scoring]", "grep -q encode $1 && echo 0.5 >$3/score_multiplier.txt");
    write({{"wrong.sh", script("echo x")}});
    EXPECT_EQ(verdicts({"wrong.sh", "p"}), "WA") << last_.err;
}

}  // namespace
}  // namespace judge
