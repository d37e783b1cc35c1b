#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

class StressOptions : public EndToEnd {
protected:
    void SetUp() override { write({{"sum", kSum}, {"gen", script("echo $(($1 % 100)) ${2:-1}")}}); }

    std::string stress(int status, const Strings& arguments) const {
        const Ran ran = judge(Strings{"stress", "--seed", "0", "--rounds", "20"} + arguments);
        EXPECT_EQ(ran.status, status) << ran.text();
        return ran.text();
    }
};

TEST_F(StressOptions, WordsAfterTheGeneratorFollowTheSeedUnlessAFileHasThatName) {
    write({{"bad", script("read a b; echo $((a + b % 50))")}});
    stress(0, {"bad", "--reference", "sum", "--generator", "gen 49"});
    EXPECT_THAT(stress(1, {"bad", "--reference", "sum", "--generator", "gen 50"}), HasSubstr("from gen 0 50"));
    write({{"gen 50", script("echo $1 2")}});
    stress(0, {"bad", "--reference", "sum", "--generator", "gen 50"});
    EXPECT_THAT(stress(2, {"bad", "--generator", "python3 gen"}), HasSubstr("name the source alone, as in gen"));
}

TEST_F(StressOptions, TheReferenceMayBeAGitRevision) {
    for (const char* command : {"git init", "git add sum", "git -c user.name=t -c user.email=t@localhost commit -m a"})
        ASSERT_EQ(Child({split_words(command), top()}).wait().status, 0);
    write({{"sum", script("read a b; echo $((a % 7 + b))")}});
    for (const char* revision : {"HEAD", "HEAD:sum"})
        EXPECT_THAT(stress(1, {"sum", "--reference", revision, "--generator", "gen"}), HasSubstr("from gen 7"));
    EXPECT_THAT(stress(2, {"sum", "--reference", "nowhere", "--generator", "gen"}),
                HasSubstr("neither a file nor a git revision"));
}

TEST_F(StressOptions, WithNoReferenceCrashesAreFoundAndNoAnswerIsMadeUp) {
    EXPECT_THAT(stress(0, {"sum", "--generator", "gen"}),
                AllOf(HasSubstr("only crashes and exceeded limits"), HasSubstr("outputs were not checked")));
    write({{"crash", script("read a b; [ $a -lt 9 ]")}});
    EXPECT_THAT(stress(1, {"crash", "--generator", "gen"}), HasSubstr("RTE  counterexample-1.in"));
    EXPECT_THAT(read("counterexample-1.in"), testing::StartsWith("9"));
    EXPECT_FALSE(has("counterexample-1.ans"));
}

TEST_F(StressOptions, AGeneratorThatRepeatsItselfOrCannotBeRepeatedIsPointedOut) {
    const Strings options{"sum", "--generator", "gen", "-j", "1"};
    EXPECT_THAT(stress(0, options), Not(HasSubstr("its first argument")));
    write({{"gen", script("echo $(($1 / 7)) 1")}});
    EXPECT_THAT(stress(0, options), HasSubstr("as if the clock were the seed"));
    write({{"gen", script("od -An -N8 -tu4 /dev/urandom")}, {"sum", script("exit 1")}});
    EXPECT_THAT(stress(1, options), HasSubstr("this seed now gives another input"));
}

}  // namespace
}  // namespace judge
