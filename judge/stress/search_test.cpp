#include "stress/search.h"

#include <atomic>
#include <latch>

#include <gmock/gmock.h>

#include "stress/reduction.h"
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
        job_.emplace(workers, [special](const FakeCall& call) {
            if (call.program == "gen") return special(call).value_or(FakeReply{call.arguments.at(0) + '\n'});
            return special(call).value_or(call.program == "valid" ? FakeReply{.status = 42} : FakeReply{call.input});
        });
        Problem problem;
        problem.programs.validators = {{job_->program("valid")}};
        prepared_ = {std::make_shared<const Problem>(problem), {}, {}, {.cpu = 1s}};
        tester_.emplace(job_->context, *prepared_.problem, job_->program("ref"), problem.root.settings);
        program_ = job_->toolchain.require({job_->program("a")}, "solution");
        solution_.emplace(prepared_, program_, job_->observer);
    }

    Search search_rounds(std::size_t workers, std::size_t rounds, const Special& special) {
        set_up(workers, special);
        const InputGenerator inputs(job_->toolchain, *prepared_.problem, {{"", job_->program("gen"), {}}});
        Search search;
        search_for_failure(*tester_, inputs, *solution_, {100, 1h, rounds}, search);
        return search;
    }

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
    EXPECT_TRUE(reduce(*tester_, worker, *solution_, 1h, example));
    EXPECT_EQ(example.text_case.input + example.text_case.answer, "60\n60\n");
}

TEST(Reference, ASolutionIsNeverHeldAgainstItself) {
    Problem problem;
    problem.programs.reference = "/main";
    problem.programs.variants = {{"wrong_answer/w", "/w", {}}, {"accepted/main", "/main", {}}};
    EXPECT_EQ(reference_for(problem, "/w", ""), "/main");
    EXPECT_THAT(error_from([&] { reference_for(problem, "/main", ""); }), HasSubstr("give --reference"));
    problem.programs.variants.push_back({"accepted/other", "/other", {}});
    EXPECT_EQ(reference_for(problem, "/main", ""), "/other");
}

}  // namespace
}  // namespace judge
