#include "evaluate/fairness.h"

#include <atomic>
#include <latch>
#include <thread>

#include <gmock/gmock.h>

#include "evaluate/evaluation.h"
#include "testing/fake_runner.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

/// The verdicts of a program called "a" on cases whose input is their number, and whose answer is "ok".
std::string verdicts_under_one_second(FakeJob& job, int case_count, const EvaluationOptions& options = {}) {
    Problem problem;
    for (int i = 0; i < case_count; ++i) {
        const std::string name = std::to_string(i);
        job.write({{name + ".in", name}, {name + ".ans", "ok"}});
        problem.root.cases.push_back({name, job.at(name + ".in"), job.at(name + ".ans"), problem.root.settings});
    }
    const auto shared = std::make_shared<const Problem>(std::move(problem));
    std::vector<std::string_view> verdicts;
    for (const CaseResult& result :
         evaluate(job.context, {shared, shared->cases(), {}, {.cpu = 1s}}, job.program("a"), options).cases)
        verdicts.push_back(name_of(result.verdict));
    return joined(verdicts, " ");
}

TEST(Fairness, ARunThatOnlyJustTimesOutBesideOthersIsRunAgainAlone) {
    std::atomic<int> tries = 0;
    FakeJob job(2, [&](const FakeCall& call) {
        return FakeReply{"ok", 0, call.input == "0" && tries++ == 0 ? 1400ms : 900ms};
    });
    EXPECT_EQ(verdicts_under_one_second(job, 2), "AC AC");
    EXPECT_EQ(tries, 2);
}

TEST(Fairness, ARunThatIsTooSlowAloneTooIsTleAndGetsNoGraceThere) {
    FakeJob job(2, [](const FakeCall& call) { return FakeReply{"ok", 0, call.input == "0" ? 1400ms : 0ms}; });
    EXPECT_EQ(verdicts_under_one_second(job, 2), "TLE AC");
    std::vector<Duration> limits;
    for (const FakeCall& call : job.calls_of("a")) {
        if (call.input == "0") limits.push_back(call.limits.cpu);
    }
    EXPECT_THAT(limits, testing::ElementsAre(1500ms, 1s));
}

TEST(Fairness, AClearFailureIsRunOnce) {
    const std::vector<FakeReply> replies{{"ok", 0, 1600ms}, {"no"}, {"ok", 1}, {.output = "ok", .asleep = 1h}};
    FakeJob job(2, [&](const FakeCall& call) { return replies.at(std::stoul(call.input)); });
    EXPECT_EQ(verdicts_under_one_second(job, 4), "TLE WA RTE TLE");
    EXPECT_EQ(job.calls_of("a").size(), 4);
}

TEST(Fairness, OneWorkerHasNothingToBlameASlowRunOn) {
    FakeJob job(1, [](const FakeCall&) { return FakeReply{"ok", 0, 1100ms}; });
    EXPECT_EQ(verdicts_under_one_second(job, 2), "TLE TLE");
    EXPECT_EQ(job.calls_of("a").size(), 2);
}

TEST(Fairness, AFailureAcrossAPauseIsRunAgainButNotForEver) {
    int pauses_left = 2;
    FakeJob job(1, [&](const FakeCall&) { return FakeReply{.output = "ok", .is_paused = pauses_left-- > 0}; });
    EXPECT_EQ(verdicts_under_one_second(job, 1), "AC");
    pauses_left = 100;
    EXPECT_EQ(verdicts_under_one_second(job, 1), "TLE");
    EXPECT_EQ(pauses_left, 96);
}

TEST(Fairness, NothingElseRunsWhileAWorkerIsAlone) {
    FakeJob job(4, {});
    std::atomic<int> busy = 0;
    std::atomic<int> overlaps = 0;
    const auto work = [&](bool must_be_alone) {
        ++busy;
        for (int look = 0; look < 5; ++look) {
            if (must_be_alone && busy > 1) ++overlaps;
            std::this_thread::yield();
        }
        --busy;
    };
    std::latch all_started(4);
    job.workers.for_each(400, [&](std::size_t index, Worker& worker) {
        if (index < 4) all_started.arrive_and_wait();
        work(false);
        if (index % 3 == 0) worker.alone([&] { work(true); });
        return true;
    });
    EXPECT_EQ(overlaps, 0);
}

TEST(Workers, AFailureWhileAloneBlocksNobodyAndTheEarliestIsPassedOn) {
    FakeJob job(2, {});
    std::latch both_started(2);
    const auto fail = [&](std::size_t index, Worker& worker) {
        both_started.arrive_and_wait();
        worker.alone([&] { throw Error("job {}", index); });
        return true;
    };
    EXPECT_EQ(error_from([&] { job.workers.for_each(2, fail); }), "job 0");
    EXPECT_FALSE(job.workers.first().shares_machine());
}

TEST(Workers, ARunStopsAtItsFirstFailureWhicheverEndedFirst) {
    std::latch later_one_failed(1);
    FakeJob job(2, [&](const FakeCall& call) {
        if (call.input == "1") later_one_failed.wait();
        if (call.input == "3") later_one_failed.count_down();
        return FakeReply{call.input == "1" || call.input == "3" ? "no" : "ok"};
    });
    EXPECT_EQ(verdicts_under_one_second(job, 6, {.stop_at = &CaseResult::failed}), "AC WA");
}

}  // namespace
}  // namespace judge
