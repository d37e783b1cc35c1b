#include <unistd.h>

#include <string>

#include <gmock/gmock.h>

#include "base/paths.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Corpus : public EndToEnd {
protected:
    void SetUp() override {
        write_sum_kit();
        ASSERT_EQ(judge({"generate"}).status, 0);
    }

    const std::string generated_ = "testcases/sum/data/secret/generated/";
};

TEST_F(Corpus, GenerationIsSeededByNameAndIncremental) {
    // This seed is part of the plan's format: were it to change, every user's hashes would.
    EXPECT_EQ(read(generated_ + "pair-001.in"), "650 7\n");
    EXPECT_THAT(judge({"generate"}).out, HasSubstr("3 generated cases, 0 made now; hashes match"));
    fs::remove(at(generated_ + "pair-002.ans"));
    EXPECT_THAT(judge({"generate"}).out, HasSubstr("1 made now; hashes match"));
    EXPECT_EQ(Child({{"sha256sum", "--strict", "-c", "generators/hashes.sha256"}, at("testcases/sum")}).wait().status,
              0);
}

TEST_F(Corpus, TestMakesTheMissingCasesFirst) {
    fs::remove_all(at(generated_));
    EXPECT_EQ(verdicts({"solution/sum.sh", "--only", "sample"}), "AC");
    EXPECT_FALSE(has(generated_));
    EXPECT_EQ(verdicts({"solution/variants/sum/wrong_answer/product.sh"}), "AC WA WA WA");
}

TEST_F(Corpus, AChangedGeneratorNeedsAnUpdate) {
    const std::string before = read(generated_ + "pair-001.in");
    write({{"testcases/sum/generators/pair.sh", script("echo $(($1 % 999)) 5")}});
    EXPECT_THAT(verified(1), HasSubstr("pair.sh makes a pair-001.in whose hash differs"));
    EXPECT_EQ(judge({"generate"}).status, 1);
    EXPECT_EQ(read(generated_ + "pair-001.in"), before);
    EXPECT_EQ(judge({"generate", "--update"}).status, 0);
    verified(0);
}

TEST_F(Corpus, AShorterPlanNeedsAnUpdateAndLeavesNoStaleCase) {
    write({{"testcases/sum/generators/plan.yaml", "series: [{name: pair, run: pair.sh 7}]\n"}});
    EXPECT_THAT(verified(1), HasSubstr("which the plan does not make"));
    EXPECT_EQ(judge({"generate", "--update"}).status, 0);
    EXPECT_EQ(list_folder(at(generated_)).size(), 2);
}

TEST_F(Corpus, ABrokenReferenceCannotRewriteTheAnswers) {
    write({{"solution/sum.sh", script("echo 4")}});
    EXPECT_THAT(verified(1), HasSubstr("sum.sh makes a pair-001.ans whose hash differs"));
    EXPECT_EQ(verdicts({"solution/sum.sh"}), "AC WA WA WA");
    fs::remove_all(at(generated_));
    EXPECT_THAT(refusal({"test", "solution/sum.sh"}), HasSubstr("the corpus of sum cannot be completed"));
}

TEST_F(Corpus, AWrittenAnswerIsNeverOverwritten) {
    write({{generated_ + "pair-001.ans", "mine\n"},
           {"testcases/sum/data/sample/1.ans", "5\n"},
           {"testcases/sum/data/secret/new.in", "3 4\n"}});
    EXPECT_THAT(verified(1), HasSubstr("new.in has no answer"));
    EXPECT_THAT(judge({"generate", "--update"}).out, HasSubstr("pair-001.ans was changed after it was generated"));
    EXPECT_EQ(read(generated_ + "pair-001.ans"), "mine\n");
    EXPECT_EQ(read("testcases/sum/data/sample/1.ans"), "5\n");
    EXPECT_EQ(read("testcases/sum/data/secret/new.ans"), "7\n");
}

TEST_F(Corpus, AnAnswerThatIsWrittenWhileTheReferenceRunsStays) {
    const std::string folder = "testcases/sum/data/sample/";
    const std::string answer = at(folder + "2.ans");
    write(
        {{folder + "2.in", "1 1\n"}, {"solution/sum.sh", script("read a b; [ $a = 1 ] && sleep 1; echo $((a + b))")}});
    Child generating(invocation({"generate"}));
    // The draft of the answer is the fourth file there.
    ASSERT_TRUE(eventually([&] { return std::distance(fs::directory_iterator(at(folder)), {}) > 3; }));
    write_file(answer, "mine\n");
    generating.wait();
    EXPECT_EQ(read_file(answer), "mine\n");
}

TEST_F(Corpus, AFailedGeneratorOrReferenceLeavesNoHalfMadeCase) {
    for (const std::string program : {"solution/sum.sh", "testcases/sum/generators/pair.sh"}) {
        fs::remove_all(at(generated_));
        write({{program, script("echo 1; echo gave up >&2; exit 9")}});
        EXPECT_THAT(refusal({"generate", "--update"}), HasSubstr(program + " exited with status 9: gave up"));
        EXPECT_TRUE(fs::is_empty(at(generated_)));
    }
}

TEST_F(Corpus, VerifyTabulatesTheVariants) {
    EXPECT_THAT(
        verified(0, {"--json", "r.json"}),
        AllOf(testing::ContainsRegex("ok +wrong_answer/product.sh +WA +WA on 3 .*% +secret/generated/pair-001\n"),
              Not(HasSubstr("warning"))));
    const nlohmann::json report = nlohmann::json::parse(read("r.json"));
    EXPECT_EQ(report["runs"][1]["variant"]["as_expected"], true);
    EXPECT_EQ(report["verifications"][0]["passed"], true);
}

TEST_F(Corpus, VerifyFailsOnAVariantThatDoesNotEndAsExpected) {
    write({{"solution/variants/sum/wrong_answer/product.sh", kSum}});
    EXPECT_THAT(verified(1), HasSubstr("should get WA, but passes every case"));
    write({{"solution/variants/sum/wrong_answer/product.sh", script("exit 1")}});
    EXPECT_THAT(verified(1), HasSubstr("got RTE on sample/1"));
}

TEST_F(Corpus, ASlowVariantStopsAtItsFirstTle) {
    write({{"solution/variants/sum/time_limit_exceeded/slow.sh", script("while :; do :; done")}});
    EXPECT_THAT(verified(0, {"-t", "0.1"}), HasSubstr("stopped at its first TLE; --all"));
    EXPECT_THAT(verified(0, {"-t", "0.1", "--all"}), HasSubstr("TLE on 4"));
}

TEST_F(Corpus, VerifyFailsOnInvalidInputsAndWarnsOfDuplicates) {
    write({{"testcases/sum/data/secret/twin.in", "2 2\n"}, {"testcases/sum/data/secret/twin.ans", "4\n"}});
    EXPECT_THAT(verified(0), HasSubstr("warning: secret/twin has the same input as sample/1"));
    write({{"testcases/sum/data/secret/twin.in", "2  2\n"}, {"testcases/sum/data/invalid_input/fine.in", "1 1\n"}});
    EXPECT_THAT(verified(1), AllOf(HasSubstr("twin.in is invalid, says the validator valid.sh: not two numbers"),
                                   HasSubstr("fine.in should be invalid")));
}

TEST_F(Corpus, VerifyTriesDamagedFiles) {
    write({{"testcases/sum/input_validators/valid.sh", script("exit 42")},
           {"testcases/sum/output_validator/check.sh", script("read v; [ \"$v\" = $(cat $2) ] && exit 42; exit 43")}});
    EXPECT_THAT(verified(0),
                AllOf(HasSubstr("input validation accepts an input that is followed by an extra token, or junk"),
                      HasSubstr("check.sh accepts an output that is followed by an extra token\n")));
    write({{"testcases/sum/output_validator/check.sh",
            script("read v || kill -SEGV $$; [ \"$v\" = $(cat $2) ] && exit 42; exit 43")}});
    EXPECT_THAT(verified(2), HasSubstr("is empty, the checker check.sh was killed by SIGSEGV"));
    write({{"testcases/sum/output_validator/check.sh",
            script("v=$(iconv -f utf-8 -t utf-8) || exit 1\n[ \"$v\" = $(cat $2) ] && exit 42; exit 43")}});
    EXPECT_THAT(verified(0), HasSubstr("warning: when the output for sample/1 is not UTF-8, the checker check.sh"));
}

TEST_F(Corpus, BadYamlNamesThePlaceAndTheMend) {
    write({{"testcases/sum/generators/plan.yaml", "series:\n  - name: a\n    run: pair.sh\n    cuont: 3\n"}});
    EXPECT_THAT(refusal({"generate"}), HasSubstr("plan.yaml:4: unknown key \"cuont\" (did you mean count?)"));
    write({{"testcases/sum/generators/plan.yaml", "format: 2\n"}});
    EXPECT_THAT(refusal({"generate"}), HasSubstr("format 2 needs a newer judge"));
    write({{"testcases/sum/problem.yaml", "limits:\n\ttime_limit: 1\n"}});
    EXPECT_THAT(refusal({"verify"}), AllOf(HasSubstr("problem.yaml:2"), HasSubstr("indent with spaces")));
}

}  // namespace
}  // namespace judge
