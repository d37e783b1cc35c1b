#include "jobs/stress/search.h"

#include <atomic>
#include <latch>
#include <thread>

#include <gmock/gmock.h>

#include "jobs/stress/counterexample.h"
#include "jobs/stress/stopwatch.h"
#include "package/new_case.h"
#include "testing/fake_runner.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// "gen" prints its seed, "ref" echoes, and "valid" accepts; `special` may answer in their place, and does for "a".
class Stressing : public testing::Test {
protected:
    using Special = std::function<std::optional<FakeReply>(const FakeCall&)>;

    void set_up(std::size_t workers, const Special& special) {
        solution_.reset();
        tester_.reset();
        job_.emplace(workers, [special](const FakeCall& call) {
            if (call.program == "gen") return special(call).value_or(FakeReply{call.arguments.at(0) + '\n'});
            return special(call).value_or(call.program == "valid" ? FakeReply{.status = 42} : FakeReply{call.input});
        });
        Problem problem;
        problem.programs.validators = {{job_->program("valid")}};
        if (has_checker_) problem.programs.checkers = {{job_->program("check")}};
        prepared_ = {std::make_shared<const Problem>(problem), {}, build_jury(job_->toolchain, problem), {.cpu = 1s}};
        tester_.emplace(job_->context, prepared_, job_->program("ref"), problem.root.settings);
        program_ = job_->toolchain.require({job_->program("a")}, "solution");
        solution_.emplace(prepared_, program_, job_->observer);
    }

    Search search_rounds(std::size_t workers, std::size_t rounds, const Special& special) {
        set_up(workers, special);
        const InputGenerator inputs(job_->toolchain, *prepared_.problem, {{"", job_->program("gen"), {}}});
        Search search;
        search_for_failure({*tester_, *solution_}, inputs, {100, 1h, rounds}, search);
        return search;
    }

    /// Returns the number that is left, and the doubts about it.
    std::pair<double, Strings> shrink_number(const std::string& input, const Special& special) {
        set_up(1, special);
        Worker& worker = job_->workers.first();
        Counterexample example{{input, input}, tester_->judge(worker, *solution_, {input, input})};
        const SameFailure failure({*tester_, *solution_}, worker, example);
        EXPECT_TRUE(failure.reduce(example, {}, 1h));
        return {parse_number(trim(example.text_case.input)).value_or(0), failure.doubts_about(example)};
    }

    bool has_checker_ = false;
    std::optional<FakeJob> job_;
    PreparedProblem prepared_;
    std::optional<InputTester> tester_;
    Program program_;
    std::optional<Evaluator> solution_;
};

TEST_F(Stressing, TheFirstFailingRoundIsFoundThoughALaterOneEndsBefore) {
    std::latch later_one_failed(1);
    const Search search = search_rounds(2, 50, [&](const FakeCall& call) -> std::optional<FakeReply> {
        if (call.program == "valid" && call.input == "107\n") later_one_failed.count_down();
        if (call.program != "a" || (call.input != "103\n" && call.input != "107\n")) return std::nullopt;
        if (call.input == "103\n") later_one_failed.wait();
        return FakeReply{"wrong"};
    });
    ASSERT_TRUE(search.failure);
    EXPECT_EQ(std::tuple(search.failure->seed, search.rounds, search.distinct_inputs), std::tuple(103, 4, 4));
    EXPECT_EQ(search.failure->example.text_case.answer, "103\n");
}

TEST_F(Stressing, ARoundThatOtherWorkersSlowedDownIsNoFailure) {
    std::atomic<bool> slowed = false;
    const Search search = search_rounds(2, 10, [&](const FakeCall& call) {
        const bool is_slow = call.program == "a" && !slowed.exchange(true);
        return is_slow ? std::optional(FakeReply{call.input, 0, 1200ms}) : std::nullopt;
    });
    EXPECT_FALSE(search.failure);
    EXPECT_EQ(search.rounds, 10);
}

TEST_F(Stressing, APauseBlamesNoProgramAndLeavesNoHalfOutput) {
    std::set<std::string> paused;
    const Search search = search_rounds(1, 3, [&](const FakeCall& call) {
        return paused.insert(call.program).second ? std::optional(FakeReply{.output = "half", .is_paused = true})
                                                  : std::nullopt;
    });
    EXPECT_FALSE(search.failure);
    EXPECT_EQ(job_->calls_of("a").front().input, "100\n");
    EXPECT_EQ(paused.size(), 4);
}

TEST_F(Stressing, AnInvalidInputIsTheGeneratorsFaultAlsoInALateRound) {
    const Search search = search_rounds(1, 100, [](const FakeCall& call) {
        return call.input == "160\n" && call.program != "ref" ? std::optional(FakeReply{"too large", 43})
                                                              : std::nullopt;
    });
    ASSERT_TRUE(search.failure);
    EXPECT_THAT(search.failure->breakage, HasSubstr("the generator gen 160 makes an invalid input"));
    EXPECT_EQ(job_->calls_of("valid").size(), 33);
}

TEST_F(Stressing, ShrinkingKeepsTheKindOfCrashAndTheInputValid) {
    set_up(1, [](const FakeCall& call) -> std::optional<FakeReply> {
        const double number = parse_number(trim(call.input)).value_or(0);
        if (call.program == "valid" && number >= 50 && number < 60) return FakeReply{.status = 43};
        return call.program == "a" ? std::optional(FakeReply{.status = number >= 50 ? 3 : 4}) : std::nullopt;
    });
    Worker& worker = job_->workers.first();
    Counterexample example{{"900\n"}, tester_->judge(worker, *solution_, {"900\n"})};
    EXPECT_TRUE(SameFailure({*tester_, *solution_}, worker, example).reduce(example, {}, 1h));
    EXPECT_EQ(example.text_case.input + example.text_case.answer, "60\n60\n");
}

int number_in(const FakeCall& call) {
    return static_cast<int>(parse_number(trim(call.input)).value_or(0));
}

TEST_F(Stressing, AShrunkTimeoutStaysAsClearlyOverTheLimitAsItCan) {
    const auto slow = [](const FakeCall& call) {
        return call.program == "a" ? std::optional(FakeReply{call.input, 0, 1ms * number_in(call)}) : std::nullopt;
    };
    EXPECT_THAT(shrink_number("9000\n", slow), testing::Pair(1501, testing::IsEmpty()));
    EXPECT_THAT(shrink_number("1350\n", slow), testing::Pair(1301, testing::IsEmpty()));
    EXPECT_THAT(shrink_number("1050\n", slow).second, testing::ElementsAre(HasSubstr("another run may pass")));
}

TEST_F(Stressing, ATimeoutIsNotShrunkToOneThatTheReferenceHasToo) {
    const auto slow = [](const FakeCall& call) {
        const bool is_slow = call.program == "a" || (call.program == "ref" && number_in(call) < 70);
        return is_slow ? std::optional(FakeReply{call.input, 0, 2s}) : std::nullopt;
    };
    EXPECT_THAT(shrink_number("900\n", slow), testing::Pair(70, testing::IsEmpty()));
    EXPECT_THAT(shrink_number("9\n", slow).second, testing::ElementsAre(HasSubstr("the reference gets TLE")));
}

TEST_F(Stressing, AnInputOnWhichTheCheckerRejectsTheReferenceIsNoCounterexample) {
    has_checker_ = true;
    // A checker has the output on its stdin.
    const auto picky = [](const FakeCall& call) -> std::optional<FakeReply> {
        if (call.program == "check") return FakeReply{.status = number_in(call) >= 500 ? 42 : 43};
        return call.program == "a" ? std::optional(FakeReply{"0\n"}) : std::nullopt;
    };
    EXPECT_EQ(shrink_number("900\n", picky).first, 500);
    const Search search = search_rounds(1, 1, picky);
    ASSERT_TRUE(search.failure);
    EXPECT_THAT(search.failure->breakage, HasSubstr("ref itself gets WA"));
}

TEST(Stopwatch, APauseSpendsNoTime) {
    Stopwatch stopwatch(0);
    std::this_thread::sleep_for(2ms);
    EXPECT_EQ(stopwatch.read(1), Duration());
    std::this_thread::sleep_for(2ms);
    EXPECT_GE(stopwatch.read(1), 2ms);
}

TEST(NewCases, ASavedOneHasTheRulesOfTheGroupThatTakesIt) {
    const auto group = [](const std::string& name) {
        return Group{name, std::make_shared<const CaseSettings>(CaseSettings{.solution_arguments = {name}})};
    };
    Problem problem{.origin = {.folder = "/p", .layout = judge::Layout::icpc}};
    Group& secret = problem.root.groups.emplace_back(group("secret"));
    secret.groups = {group("secret/a"), group("secret/b")};
    for (Group& inner : secret.groups)
        inner.cases = {{inner.name + "/1", "/p/data/" + inner.name + "/1.in", "", inner.settings}};
    const auto rules = [&](const NewInput& input) {
        const NewCaseRules found = rules_for_new_case(problem, input);
        return found.settings->solution_arguments.at(0) + " in " + found.group;
    };
    EXPECT_EQ(rules({.is_saved = true}), "secret/b in secret/b");
    EXPECT_EQ(rules({.part = "secret/a", .is_saved = true}), "secret/a in secret/a");
    secret.groups.push_back(group("secret/generated"));
    problem.recipe = Recipe{.groups = {"secret/generated"}};
    EXPECT_EQ(rules({}), "secret/generated in ");
    EXPECT_EQ(rules({.is_saved = true}), "secret in secret");
    EXPECT_EQ(rules({.file = "/p/data/secret/generated/7.in", .is_saved = true}), "secret in secret");
    EXPECT_EQ(rules({.file = "/p/data/secret/a/1.in", .is_saved = true}), "secret/a in secret/a");
}

TEST(Reference, ASolutionIsNeverHeldAgainstItself) {
    Problem problem;
    problem.programs.reference = "/main";
    problem.programs.variants = {{"wrong_answer/w", "/w", {}}, {"accepted/main", "/main", {}}};
    EXPECT_EQ(reference_for(problem, "/w"), "/main");
    EXPECT_EQ(reference_for(problem, "/main"), "");
    problem.programs.variants.push_back({"accepted/other", "/other", {}});
    EXPECT_EQ(reference_for(problem, "/main"), "/other");
}

}  // namespace
}  // namespace judge
