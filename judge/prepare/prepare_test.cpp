#include "prepare/prepare.h"

#include <gmock/gmock.h>

#include "package/formats/icpc/icpc.h"
#include "prepare/job_hash.h"
#include "testing/fake_runner.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// A package with two stored cases and two generated ones, whose accepted solution echoes.
class Preparing : public testing::Test {
protected:
    Preparing() {
        job_.write({{"p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 3}\n"},
                    {"p/data/sample/1.in", "quick"},
                    {"p/data/sample/1.ans", "quick"},
                    {"p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '0.5']\n"},
                    {"p/data/secret/z.in", "slow"},
                    {"p/data/secret/z.ans", "slow"},
                    {"p/generators/plan.yaml", "series: [{name: g, run: gen, count: 2}]\n"}});
        job_.program("p/generators/gen");
        job_.program("p/submissions/accepted/good");
    }

    Problem problem() const { return read_package(job_.at("p")); }
    PreparedProblem prepared(const Overrides& overrides = {}, const CaseSelection& selection = {}) const {
        return prepare(job_.context, problem(), overrides, selection);
    }
    Strings selected(const CaseSelection& selection) const {
        Strings names;
        for (const PreparedProblem ready = prepared({}, selection); const Case* test : ready.cases)
            names.push_back(test->name);
        return names;
    }
    void leave_out_time_limit() const { job_.write({{"p/problem.yaml", "problem_format_version: 2025-09\n"}}); }

    FakeReply on_slow_case_{"slow", 0, 1200ms};
    FakeJob job_{1, [this](const FakeCall& call) {
                     if (call.program == "gen") return FakeReply{call.arguments.at(0)};
                     return call.input == "slow" ? on_slow_case_ : FakeReply{call.input};
                 }};
};

TEST_F(Preparing, GeneratedCasesTakeTheirPlaceInTheTreeWithItsRules) {
    EXPECT_THAT(selected({}), ElementsAre("sample/1", "secret/generated/g-001", "secret/generated/g-002", "secret/z"));
    const PreparedProblem ready = prepared();
    EXPECT_EQ(find_group(ready.problem->root, "secret/generated")->cases.size(), 2);
    EXPECT_EQ(ready.cases[1]->settings->comparison.tolerance, (Tolerance{0.5, 0.5}));
    EXPECT_EQ(ready.cases[0]->settings->comparison.tolerance, std::nullopt);
    EXPECT_EQ(ready.limits.cpu, 3s);
}

TEST_F(Preparing, OnlyTheSelectedCasesAreGenerated) {
    EXPECT_THAT(selected({.none = true}), ElementsAre());
    EXPECT_THAT(selected({.part = "sample"}), ElementsAre("sample/1"));
    EXPECT_THAT(selected({"secret", {"*/*/*2", "sample"}}), ElementsAre("secret/generated/g-002"));
    EXPECT_EQ(job_.calls_of("gen").size(), 1);
    // Scoring counts the others, so they stay in the tree.
    const PreparedProblem samples = prepared({}, {.part = "sample"});
    const Case& unmade = *samples.problem->cases().at(1);
    EXPECT_THAT((Strings{unmade.name, unmade.input, unmade.answer}), ElementsAre("secret/generated/g-001", "", ""));
    EXPECT_THAT(error_from([&] { selected({.patterns = {"x"}}); }),
                HasSubstr("matches --only x; they have names such as sample/1"));
}

TEST_F(Preparing, FlagsReachEveryGroupAndKeepWhatTheyDoNotName) {
    const PreparedProblem ready = prepared({.time_limit_seconds = 20, .comparison = {Spacing::lines}});
    for (const Case* test : ready.cases) EXPECT_EQ(test->settings->comparison.spacing, Spacing::lines) << test->name;
    EXPECT_EQ(ready.cases.back()->settings->comparison.tolerance, (Tolerance{0.5, 0.5}));
    EXPECT_EQ(std::pair(ready.limits.cpu, ready.problem->limits.jury.cpu), (std::pair<Duration, Duration>(20s, 20s)));
}

TEST_F(Preparing, FlagsMayReplaceTheJuryButNotOverruleIt) {
    const std::string program = job_.program("jury");
    EXPECT_EQ(prepared({.interactor = program}, {.none = true}).problem->task.type, TaskType::interactive);
    EXPECT_EQ(prepared({.checker = program, .convention = Convention::cms}).jury.checkers.at(0).convention(),
              Convention::cms);
    EXPECT_THAT(error_from([&] { prepared({.comparison = {.ignore_case = true}, .checker = program}); }),
                HasSubstr("have no say here"));
}

TEST_F(Preparing, EveryCommandInfersTheSameLimitWhateverItSelects) {
    leave_out_time_limit();
    EXPECT_EQ(prepared({}, {.part = "sample"}).limits.cpu, 3s);
    EXPECT_THAT(job_.observer.notes, HasSubstr("its submissions call for 3 s"));
    const std::size_t runs = job_.calls_of("good").size();
    EXPECT_EQ(prepared({}, {.none = true}).limits.cpu, 3s);
    EXPECT_EQ(job_.calls_of("good").size(), runs);

    // verify measures afresh, and the others then follow it.
    on_slow_case_.cpu = 1900ms;
    const CheckedPreparation checked = prepare_and_check(job_.context, problem(), {});
    EXPECT_EQ(checked.prepared.limits.cpu, 4s);
    EXPECT_EQ(checked.inferred.runs.at(0).limits.cpu, 4s);
    EXPECT_EQ(prepared().limits.cpu, 4s);
}

TEST_F(Preparing, AFailedRunSetsNoLimitAndIsNotRemembered) {
    leave_out_time_limit();
    on_slow_case_ = {"wrong", 0, 5s};
    EXPECT_EQ(prepared().limits.cpu, Limits().cpu);
    EXPECT_THAT(job_.observer.notes, HasSubstr("takes no account of what failed: accepted/good"));
    on_slow_case_ = {"slow", 0, 1200ms};
    EXPECT_EQ(prepared().limits.cpu, 3s);
}

TEST_F(Preparing, ALimitIsInferredAgainWhenAnythingThatItDependsOnChanges) {
    leave_out_time_limit();
    const auto measures = [&](const Overrides& overrides = {}) {
        const std::size_t before = job_.calls_of("good").size();
        prepared(overrides);
        return job_.calls_of("good").size() > before;
    };
    EXPECT_TRUE(measures());
    EXPECT_FALSE(measures());
    EXPECT_TRUE(measures({.memory_mib = 64}));
    EXPECT_TRUE(measures({.comparison = {.tolerance = 0.1}}));
    for (const auto& [file, text] : FileTexts{{"data/sample/1.in", "QUICK"},
                                              {"data/secret/z.yaml", "args: [x]"},
                                              {"data/secret/z.files/a", ""},
                                              {"include/default/b", ""},
                                              {"submissions/accepted/good", script("# other")}}) {
        job_.write({{"p/" + file, text}});
        EXPECT_TRUE(measures()) << file;
    }
}

TEST_F(Preparing, AVariantIsTimedOnlyWhereItMustBeInTime) {
    leave_out_time_limit();
    job_.write({{"p/submissions/submissions.yaml", "accepted: {secret: {use_for_time_limit: false}}"}});
    EXPECT_EQ(prepared().limits.cpu, 1s);
    EXPECT_THAT(job_.calls_of("good"), testing::Each(testing::Field(&FakeCall::input, testing::Ne("slow"))));
}

TEST_F(Preparing, SomeCasesMayBeTriedUnderTheLeastLimitWithNoVariantRun) {
    leave_out_time_limit();
    const PreparedProblem trial = prepare(job_.context, problem(), {}, {.part = "sample"}, MissingLimit::try_least);
    EXPECT_EQ(trial.limits.cpu, 1s);
    EXPECT_THAT(job_.calls_of("good"), testing::IsEmpty());
    RunResult run;
    run.cases = {{"sample/1", Verdict::WA}};
    EXPECT_FALSE(must_infer_after(trial, run));
    run.cases = {{"sample/1", Verdict::TLE}};
    EXPECT_TRUE(must_infer_after(trial, run));
    EXPECT_EQ(prepare(job_.context, problem(), {}, {}, MissingLimit::try_least).limits.cpu, 3s);
}

TEST_F(Preparing, ARunThatSleptPastTheInferredDeadlineDoesNotCountAsPassed) {
    leave_out_time_limit();
    on_slow_case_ = {.output = "slow", .asleep = 10s};
    const CheckedPreparation checked = prepare_and_check(job_.context, problem(), {});
    EXPECT_EQ(checked.prepared.limits.cpu, 1s);
    EXPECT_THAT(checked.inferred.runs, testing::IsEmpty());
}

TEST_F(Preparing, AWrongHashStopsOtherCommandsAndIsAFindingOfVerify) {
    job_.write({{"p/generators/hashes.sha256", std::string(64, '0') + "  data/secret/generated/g-001.in\n"}});
    EXPECT_THAT(error_from([&] { prepared(); }), HasSubstr("the corpus of p cannot be completed"));
    EXPECT_THAT(prepare_and_check(job_.context, problem(), {}).corpus_faults,
                testing::Contains(HasSubstr("g-001.in whose hash differs")));
}

TEST_F(Preparing, TheJobHashChangesWithCasesRulesOptionsAndSolution) {
    std::set<std::string> seen;
    const auto is_new = [&](const Strings& options = {}, const std::string& only = "*") {
        const PreparedProblem ready = prepared({}, {.patterns = {only}});
        return seen
            .insert(job_hash(job_.toolchain, options, {ready.problem.get(), 1}, ready.cases,
                             {job_.at("p/submissions/accepted/good")}))
            .second;
    };
    EXPECT_TRUE(is_new());
    EXPECT_FALSE(is_new());
    EXPECT_TRUE(is_new({"--debug"}));
    EXPECT_TRUE(is_new({}, "sample/*"));
    EXPECT_TRUE(is_new({}, "secret/*"));
    for (const std::string file :
         {"data/secret/z.ans", "data/secret/test_group.yaml", "problem.yaml", "submissions/accepted/good"}) {
        job_.write({{"p/" + file, job_.read("p/" + file) + "# more\n"}});
        EXPECT_TRUE(is_new()) << file;
    }
}

}  // namespace
}  // namespace judge
