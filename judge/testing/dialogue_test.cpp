#include <set>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Interacting : public EndToEnd {
protected:
    /// The interactor sends 1, 2 and 3, and wants the double of each.
    void SetUp() override {
        write({{"talk",
                script(
                    "for k in 1 2 3; do echo $k; read v; [ \"$v\" = $((2 * k)) ] || exit 43; done; echo 0; exit 42")}});
    }

    std::string playing(const std::string& body, const Strings& options = {}) {
        write({{"play", script(body)}});
        return verdict_on("play", "3\n", "", Strings{"--interactor", "talk", "-t", "0.2"} + options);
    }

    const std::string play_ = "while read k && [ $k != 0 ]; do echo $((2 * k)); done; ";
};

TEST_F(Interacting, VerdictsFollowTheOrderOfPrecedence) {
    EXPECT_EQ(playing(play_), "AC");
    EXPECT_EQ(playing(play_ + "exit 1"), "RTE");
    EXPECT_EQ(playing(play_ + "while :; do :; done"), "TLE");
    EXPECT_EQ(playing("exit 0"), "WA");
    EXPECT_EQ(playing("echo 5; while :; do :; done"), "WA");
    EXPECT_EQ(playing("while :; do :; done"), "TLE");
}

TEST_F(Interacting, NoVerdictDependsOnARace) {
    for (int i = 2; i <= 60; ++i) write({{fmt::format("cases/{}.in", i), "3\n"}, {fmt::format("cases/{}.out", i), ""}});
    const auto all = [&](const std::string& body) {
        const Strings found = split_words(playing(body, {"-j", "4", "-t", "5"}));
        return std::set(found.begin(), found.end());
    };
    EXPECT_THAT(all("kill -ABRT $$"), testing::ElementsAre("RTE"));
    EXPECT_THAT(all("echo 2; kill -ABRT $$"), testing::ElementsAre("RTE"));
    EXPECT_THAT(all("echo 5; kill -ABRT $$"), testing::ElementsAre("WA"));
    EXPECT_THAT(all("exec >&-; cat >/dev/null; kill -ABRT $$"), testing::ElementsAre("RTE"));
}

TEST_F(Interacting, EitherSideMayCloseItsOutputAndReadOn) {
    write({{"talk", script("echo 1 2; exec >&-; read v; [ $v = 3 ] && exit 42; exit 43")}});
    EXPECT_EQ(playing("set -- $(cat); echo $(($1 + $2))"), "AC");
    write({{"talk", script("v=$(cat); echo thanks; [ $v = 3 ] && exit 42; exit 43")}});
    EXPECT_EQ(playing("echo 3; exec >&-; read reply && [ $reply = thanks ]"), "AC");
    EXPECT_EQ(playing("echo 4; exec >&-; read reply"), "WA");
}

TEST_F(Interacting, QuestionsWithoutEndAreNotBlamedOnASlowInteractor) {
    write({{"talk", script("while read q; do sleep 0.05; echo no; done; exit 43")}, {"play", script("exec yes")}});
    EXPECT_EQ(verdict_on("play", "", "", {"--interactor", "talk", "-t", "0.1"}), "TLE");
    EXPECT_THAT(last_.err, HasSubstr("questions without end"));
}

TEST_F(Interacting, NorOnAnInteractorWhoseTimeIsUpFirst) {
    write({{"p/problem.yaml", "validation: custom interactive\nlimits: {time_limit: 0.2, validation_time: 0.5}\n"},
           {"p/data/secret/1.in", ""},
           {"p/output_validators/talk",
            script("while read q; do i=0; while [ $i -lt 2000 ]; do i=$((i + 1)); done; echo no; done")},
           {"play", script("while echo ask; do read reply; done")}});
    EXPECT_EQ(verdicts({"play", "p"}), "TLE");
    EXPECT_THAT(last_.err, HasSubstr("questions without end"));
}

TEST_F(Interacting, ALongDialogueIsPassedOnWholeAndEndsAsAShortOneDoes) {
    write({{"talk", script("for k in $(seq 3000); do echo $k; read v; [ \"$v\" = $((2 * k)) ] || exit 43; done; "
                           "echo 0; exit 42")}});
    EXPECT_EQ(playing(play_, {"-t", "2", "--dialogues", "saved"}), "AC");
    std::string whole;
    for (int k = 1; k <= 3000; ++k) whole += fmt::format("<{}\n>{}\n", k, 2 * k);
    EXPECT_EQ(read("saved/1.interaction"), whole + "<0\n");

    const std::string most = "while read k && [ $k != 2900 ]; do echo $((2 * k)); done; ";
    EXPECT_EQ(playing(most + "kill -ABRT $$", {"-t", "2"}), "RTE");
    EXPECT_EQ(playing(most + "echo 5; kill -ABRT $$", {"-t", "2"}), "WA");
    EXPECT_EQ(playing(most + "read k", {"-t", "0.5"}), "TLE");
    EXPECT_THAT(last_.err, HasSubstr("deadlock"));
}

TEST_F(Interacting, ADeadlockIsNamedWithAHint) {
    EXPECT_EQ(playing("read k; read k"), "TLE");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("deadlock"), HasSubstr("flush")));
}

TEST_F(Interacting, AFailureShowsTheDialogueAndItCanBeSaved) {
    EXPECT_EQ(playing("read k; echo 2; read k; echo 5", {"--dialogues", "saved"}), "WA");
    EXPECT_THAT(last_.err, HasSubstr("  judge     2\n  solution  5\n"));
    EXPECT_EQ(read("saved/1.interaction"), "<1\n>2\n<2\n>5\n");
}

TEST_F(Interacting, TheInteractorsFaultsAndTimeAreItsOwn) {
    write({{"talk", script("echo 1; read v; kill -SEGV $$")}});
    EXPECT_EQ(playing(play_), "JE");
    write({{"talk", script("sleep 1.6; echo 0; exit 42")}});
    EXPECT_EQ(playing(play_), "AC");
}

TEST_F(Interacting, AnInteractorThatNeverEndsIsAJudgeError) {
    write({{"p/problem.yaml", "validation: custom interactive\nlimits: {time_limit: 5, validation_time: 0.1}\n"},
           {"p/data/secret/1.in", "1\n"},
           {"quit", script("")},
           {"wait", script("read k")}});
    write({{"p/output_validators/talk", script("exec sleep 30")}});
    EXPECT_EQ(verdicts({"quit", "p"}), "JE");
    write({{"p/output_validators/talk", script("while :; do :; done")}});
    EXPECT_EQ(verdicts({"wait", "p"}), "JE");
}

TEST_F(Interacting, ATestlibInteractorMayLeaveTheVerdictToTheChecker) {
    write({{"talk", script("echo 4; read v; echo $v >$2; echo 0")}, {"check", script("[ $(cat $2) = 8 ]")}});
    const Strings options{"--checker", "check", "--convention", "testlib"};
    EXPECT_EQ(playing(play_, options), "AC");
    EXPECT_EQ(playing("echo 9", options), "WA");
}

}  // namespace
}  // namespace judge
