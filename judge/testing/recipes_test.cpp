#include <csignal>

#include <gmock/gmock.h>

#include "base/paths.h"
#include "base/sha256.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

const std::string kPrintsArguments = script(R"(echo "$@")");
const std::string kSmallSum = script("read a b; echo $(((a + b) % 10))");

std::string hash_of_text(const std::string& text) {
    return Sha256().add(text).finish();
}

class Recipes : public EndToEnd {
protected:
    void SetUp() override { write({{"sum", kSum}, {"small", kSmallSum}}); }

    void write_cms_task() const {
        write(
            {{"t/task.yaml", "infile: ''\noutfile: ''\n"},
             {"t/gen/GEN", "#ST: 40\r\n#STNAME: low\r\n#COPY: gen/one.txt \r\n2 2 # even\r\n\r\n# ST: 60\r\n10 20\r\n"},
             {"t/gen/one.txt", "1 2\r\n"},
             {"t/gen/generator.sh", kPrintsArguments},
             {"t/sol/solution.sh", kSum}});
    }

    /// `tests` are those after the first, which is stored without its answer.
    void write_polygon_package(std::size_t count, const std::string& tests, const std::string& assets = "",
                               const std::string& files = R"(input-file="")") const {
        write({{"t/problem.xml", fmt::format(R"(<problem><judging {}><testset name="tests"><test-count>{}</test-count>
                    <tests><test method="manual"/>{}</tests></testset></judging>
                    <files><executables><executable><source path="files/gen.sh"/></executable></executables></files>
                    <assets>{}<solutions><solution tag="main"><source path="s.sh"/></solution></solutions></assets>
                    </problem>)",
                                             files, count, tests, assets)},
               {"t/tests/01", "1 2\r\n"},
               {"t/files/gen.sh", kPrintsArguments},
               {"t/s.sh", kSum}});
    }

    void write_library_checker_problem(int most) const {
        write({{"common/twice.h", "#define TWICE(x) (2 * (x))\n"},
               {"kind/t/info.toml", fmt::format("[[tests]]\nname = 'example.in'\nnumber = 1\n[[tests]]\n"
                                                "name = 'random.c'\nnumber = 2\n[params]\nMOST = {}\n",
                                                most)},
               {"kind/t/gen/example_00.in", "1 2\n"},
               {"kind/t/gen/random.c",
                "#include <stdio.h>\n#include \"twice.h\"\n#include \"../params.h\"\n"
                "int main(int n, char** words) { printf(\"%s %lld\\n\", words[n - 1], TWICE(MOST)); }\n"},
               {"kind/t/sol/correct.cpp",
                "#include <stdio.h>\nint main() { long a, b; if (scanf(\"%ld %ld\", &a, &b)) printf(\"%ld\\n\", a + "
                "b); }"}});
    }

    /// How many cases `judge generate` makes now.
    std::string made_now(const std::string& problem = "t") const {
        const Ran ran = judge({"generate", problem});
        EXPECT_EQ(ran.status, 0) << ran.text();
        const std::size_t end = ran.out.find(" made now");
        return end == std::string::npos ? ran.text() : split_words(ran.out.substr(0, end)).back();
    }
};

TEST_F(Recipes, ACmsTaskIsMadeInTheCacheAndItsFolderIsLeftAlone) {
    write_cms_task();
    const Strings before = list_files_below(at("t"));
    EXPECT_EQ(verdicts({"small", "t"}), "AC AC WA");
    EXPECT_EQ(report_["runs"][0]["cases"][2]["name"], "2");
    verified(0, {"t"});
    EXPECT_EQ(made_now(), "0");
    EXPECT_THAT(refusal({"generate", "t", "--update"}), HasSubstr("judge writes nothing there"));
    EXPECT_THAT(list_files_below(at("t")), testing::UnorderedElementsAreArray(before));
}

TEST_F(Recipes, ACaseIsMadeAgainWhenAnythingThatItIsMadeFromChanges) {
    write_cms_task();
    EXPECT_EQ(made_now(), "3");
    write({{"t/gen/GEN", replace_all(read("t/gen/GEN"), "10 20", "3 4")}});
    EXPECT_EQ(made_now(), "1");
    EXPECT_EQ(verdicts({"small", "t"}), "AC AC AC");
    write({{"t/gen/one.txt", "9 9\n"}});
    EXPECT_EQ(verdicts({"small", "t"}), "WA AC AC");
    write({{"t/gen/generator.sh", script("echo $1 $(cat gen/second)")}, {"t/gen/second", "7"}});
    EXPECT_EQ(verdicts({"small", "t"}), "WA AC WA");
    write({{"t/gen/second", "8"}});
    EXPECT_EQ(verdicts({"small", "t"}), "WA WA WA");
    write({{"t/sol/solution.sh", kSmallSum}});
    EXPECT_EQ(verdicts({"small", "t"}), "AC AC AC");
}

TEST_F(Recipes, WhatTheFolderStoresIsUsedAsItIs) {
    write_cms_task();
    write({{"t/input/input1.txt", "1 1\n"}, {"t/output/output1.txt", "5\n"}, {"t/input/input2.txt", "4 4\n"}});
    EXPECT_EQ(verdicts({"small", "t"}), "AC WA AC");
    EXPECT_EQ(verdicts({"small", "t/input/input2.txt"}), "AC");
}

TEST_F(Recipes, OnlyTheSelectedCasesAreMadeAndASubtaskCanBeSelected) {
    write_cms_task();
    write({{"t/gen/generator.sh", script(R"([ $1 = 10 ] && echo too big >&2 && exit 1; echo "$@")")}});
    EXPECT_EQ(verdicts({"sum", "t", "--only", "low"}), "AC AC");
    EXPECT_THAT(refusal({"test", "sum", "t"}), AllOf(HasSubstr("with the arguments 10 20"), HasSubstr("too big")));
}

TEST_F(Recipes, ACmsValidatorGetsTheFileAndTheSubtaskAndSolutionsAreHeldToTheirChecks) {
    write_cms_task();
    write({{"t/gen/valida.sh", script("read a b <$1; [ $b -lt 10 ] || [ $2 = 2 ]")},
           {"t/sol/small.sh", kSmallSum + "# @check-accepted: low\n# @check-wrong-answer: subtask-2\n"}});
    EXPECT_THAT(verified(0, {"t"}), HasSubstr("2 variants as expected"));
    write({{"t/gen/GEN", replace_all(read("t/gen/GEN"), "2 2", "2 12")}});
    EXPECT_THAT(verified(1, {"t"}), AllOf(HasSubstr("1.in is invalid"), HasSubstr("got WA on 1, where only AC")));
}

TEST_F(Recipes, CasesGenHasSeveralGeneratorsAndGoesBeforeGen) {
    write_cms_task();
    write({{"t/gen/cases.gen",
            ":GEN default gen/generator.sh a b\n:GEN twice gen/twice.sh\n:VAL v gen/v.sh $ST_NAME $INPUT\n"
            ":SUBTASK 30 low\n:COPY gen/one.txt\n'3 4'\n:SUBTASK 70\n:RUN twice 6\n:GEN twice\n2\n"},
           {"t/gen/twice.sh", script("echo $1 $1")},
           {"t/gen/v.sh", script(R"(read a b <$2; [ "$1" != low ] || [ $a -lt 5 ])")}});
    EXPECT_EQ(verdicts({"small", "t"}), "AC AC WA AC");
    EXPECT_THAT(verified(0, {"t"}), Not(HasSubstr("no input validator")));
}

TEST_F(Recipes, ARecipeThatCannotBeRunIsNamedWithItsCommand) {
    write_cms_task();
    write({{"t/gen/generator.sh", "#!/usr/bin/env no-such-shell\n"}});
    EXPECT_THAT(refusal({"test", "sum", "t"}), AllOf(HasSubstr("needs no-such-shell"), HasSubstr("task-maker")));
    fs::remove(at("t/gen/generator.sh"));
    EXPECT_THAT(refusal({"verify", "t"}), AllOf(HasSubstr("t/gen/generator, and that"), HasSubstr("task-maker")));
    write_cms_task();
    fs::remove(at("t/sol/solution.sh"));
    EXPECT_THAT(refusal({"test", "sum", "t"}), HasSubstr("no official solution"));
}

TEST_F(Recipes, OneRunOfAPolygonGeneratorMayWriteManyTests) {
    write_polygon_package(4,
                          R"(<test cmd="gen 5" from-file="2"/><test cmd="gen 5" from-file="3"/><test cmd="gen 4 4"/>)");
    write({{"t/files/gen.sh", script(R"(echo "$@"; echo $1 1 >2; echo $1 9 >03)")}});
    EXPECT_EQ(verdicts({"small", "t"}), "AC AC WA AC");
    write({{"t/files/gen.sh", script(R"(echo "$@"; echo $1 1 >2)")}});
    EXPECT_THAT(refusal({"test", "small", "t"}), HasSubstr("gen.sh wrote no file 3"));
}

TEST_F(Recipes, AnswersComeFromTheFileThatTheTaskNames) {
    write_polygon_package(2, R"(<test cmd="gen 5 6"/>)", "", R"(input-file="a.in" output-file="a.out")");
    write({{"t/s.sh", script("read a b <a.in; echo $((a + b)) >a.out; echo chatter")},
           {"three", script("echo 3 >a.out")}});
    EXPECT_EQ(verdicts({"three", "t"}), "AC WA");
    write({{"t/s.sh", script("true")}});
    EXPECT_THAT(refusal({"test", "three", "t"}), HasSubstr("s.sh wrote no a.out"));
}

TEST_F(Recipes, AnInteractiveAnswerIsWhatTheInteractorLogsOfTheMainSolution) {
    write_polygon_package(2, R"(<test cmd="gen 5 6"/>)",
                          R"(<interactor><source path="i.sh"/></interactor><checker><source path="c.sh"/></checker>)");
    write({{"t/i.sh", script("cat $1; read said || exit 1; echo $said >$2")}, {"t/c.sh", script("cmp -s $2 $3")}});
    EXPECT_EQ(verdicts({"small", "t"}), "AC WA");
    write({{"t/s.sh", script("read line")}});
    EXPECT_THAT(refusal({"test", "small", "t"}), HasSubstr("s.sh gets WA"));
}

TEST_F(Recipes, LibraryCheckersProgramsGetParamsAndCommonHeadersAndStressUsesItsGenerator) {
    write_library_checker_problem(4);
    EXPECT_EQ(verdicts({"small", "kind/t"}), "AC AC AC");
    EXPECT_FALSE(has("kind/t/params.h"));
    write({{"common/twice.h", "#define TWICE(x) (2 * (x) + 1)\n"}});
    EXPECT_EQ(verdicts({"small", "kind/t"}), "AC AC WA");
    write_library_checker_problem(5);
    EXPECT_EQ(verdicts({"small", "kind/t"}), "AC WA WA");
    EXPECT_THAT(judge({"stress", "small", "kind/t", "--seed", "7"}).out,
                HasSubstr("fails on the input from random.c "));
    write({{"kind/t/params.h", "#define MOST (long long)4\n"}});
    EXPECT_THAT(refusal({"test", "small", "kind/t"}), HasSubstr("params.h does not have the MOST of"));
}

TEST_F(Recipes, LibraryCheckerTakesAProgramBesideItsOwnGraderButNotBesideAGivenOne) {
    write_library_checker_problem(4);
    write({{"kind/t/grader/grader.cpp", "int main() {}\n"}, {"other.cpp", "int main() {}\n"}});
    EXPECT_EQ(verdicts({"sum", "kind/t"}), "AC AC AC");
    EXPECT_THAT(refusal({"test", "sum", "kind/t", "--grader", "other.cpp"}), HasSubstr("there is no grader"));
}

TEST_F(Recipes, LibraryCheckersHashesAreChecked) {
    write_library_checker_problem(4);
    nlohmann::json hashes;
    for (const auto& [file, text] : FileTexts{{"example_00.in", "1 2\n"},
                                              {"example_00.out", "3\n"},
                                              {"random_00.in", "0 8\n"},
                                              {"random_00.out", "8\n"},
                                              {"random_01.in", "1 8\n"},
                                              {"random_01.out", "9\n"}})
        hashes[file] = hash_of_text(text);
    write({{"kind/t/hash.json", hashes.dump()}, {"kind/t/gen/example_00.in", "1 2\r\n"}});
    verified(0, {"kind/t"});
    write({{"kind/t/in/random_00.in", "0 8\n"}, {"kind/t/out/random_00.out", "7\n"}});
    EXPECT_THAT(verified(1, {"kind/t"}), HasSubstr("out/random_00.out has a hash that differs"));
    EXPECT_THAT(refusal({"test", "sum", "kind/t"}), HasSubstr("out/random_00.out has a hash that differs"));
    fs::remove(at("kind/t/out/random_00.out"));
    const std::string info = read("kind/t/info.toml");
    write({{"kind/t/info.toml", replace_all(info, "number = 2", "number = 1")}});
    EXPECT_THAT(refusal({"test", "sum", "kind/t"}), HasSubstr("random_01.in, which the recipe does not make"));
    write({{"kind/t/info.toml", replace_all(info, "number = 2", "number = '2'")}});
    EXPECT_THAT(refusal({"test", "sum", "kind/t"}), HasSubstr("needs a whole number of cases"));
    write_library_checker_problem(5);
    EXPECT_THAT(refusal({"test", "sum", "kind/t"}), HasSubstr("makes a random_01.in whose hash differs"));
}

TEST_F(Recipes, StressInfersAFormatWhereNoGeneratorTakesASeed) {
    write_cms_task();
    EXPECT_THAT(judge({"stress", "small", "t", "--rounds", "1"}).out,
                HasSubstr("known to take a seed, so this format is inferred"));
}

TEST_F(Recipes, WatchFollowsTheGenerator) {
    write_cms_task();
    Child watcher(invocation({"test", "small", "t", "--watch"}));
    const auto shows = [&](const char* text) { return eventually([&] { return contains(watcher.printed(), text); }); };
    ASSERT_TRUE(shows("2 AC, 1 WA of 3"));
    write({{"t/gen/generator.sh", script("echo 1 1")}});
    ASSERT_TRUE(shows("3 AC of 3"));
    watcher.signal(SIGINT);
    EXPECT_EQ(watcher.wait().status, 130);
}

TEST_F(Recipes, ASeriesOfAPlanMayMoveIntoAGroupAndLeavesNothingBehind) {
    write_sum_kit();
    const std::string data = "testcases/sum/data/secret/";
    const auto move_to = [&](const std::string& group) {
        write({{"testcases/sum/generators/plan.yaml", "series: [{name: pair, run: pair.sh 7, group: " + group + "}]"}});
    };
    move_to("secret/a");
    write({{data + "a/test_group.yaml", "output_validator_args: [float_absolute_tolerance, '1000']\n"}});
    EXPECT_EQ(made_now("sum"), "1");
    EXPECT_EQ(read(data + "a/generated/pair-001.in"), "650 7\n");
    EXPECT_EQ(verdicts({"small", "sum"}), "AC AC");
    move_to("secret/b");
    EXPECT_EQ(verdicts({"small", "sum"}), "AC WA");
    EXPECT_EQ(judge({"generate", "--update"}).status, 0);
    EXPECT_FALSE(has(data + "a/generated/pair-001.in"));
    verified(0, {"sum"});
    move_to("secret/../..");
    EXPECT_THAT(refusal({"generate"}), HasSubstr("plan.yaml:1: a group is a folder in data/secret"));
}

}  // namespace
}  // namespace judge
