#include "sandbox/process/program_runner.h"

#include <sys/socket.h>
#include <sys/un.h>

#include <gmock/gmock.h>

#include "sandbox/process/ending.h"
#include "sandbox/process/readable.h"
#include "testing/child.h"
#include "testing/machine.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

using testing::ElementsAre;

Command shell(const std::string& line) {
    return {{"/bin/sh", "-c", line}, {"PATH=/usr/bin:/bin"}};
}

class RealProcesses : public testing::Test {
protected:
    DialogueOutcome talk(const std::string& solution, const std::string& interactor) {
        const auto may_accept = [](int status) { return status == 42; };
        return runner_.run_dialogue({{shell(solution), {}}, {shell(interactor), {}}, may_accept}, transcript_);
    }

    SandboxRunner runner_{Containment::full, Purpose::run};
    std::string said_;
    Transcript transcript_{[this](std::string_view lines) { said_ += lines; }};
};

TEST_F(RealProcesses, AProgramsStreamsAndStatusComeBack) {
    const TestFolder folder;
    folder.write({{"input", "given\n"}});
    const Outcome outcome =
        runner_.run(Role::solution, shell("cat; echo first >&2; echo last >&2; exit 3"), {},
                    open_to_read(folder.at("input")).get(), [&](std::string_view bytes) { said_ += bytes; });
    EXPECT_EQ(said_, "given\n");
    EXPECT_EQ(describe_failure(outcome, {}), "exited with status 3: last");
    EXPECT_EQ(describe_ending(runner_.run(Role::solution, {{"/no/such/program"}}, {}, -1), {}),
              "could not be started: No such file or directory");
}

TEST_F(RealProcesses, OutputThatNobodyReadsStillCountsAgainstTheLimit) {
    const auto ending = [&](int size) {
        return runner_.run(Role::solution, shell(fmt::format("head -c {} /dev/zero", size)), {.output = {1000}}, -1)
            .ending;
    };
    EXPECT_EQ(ending(1000), Ending::exited);
    EXPECT_EQ(ending(1001), Ending::output_limit);
}

TEST_F(RealProcesses, ARunFindsWhatWasProvidedAndNothingOfTheRunBefore) {
    const auto list_after = [&](Role role, const char* line) {
        said_.clear();
        runner_.run(role, shell(fmt::format("{}; ls", line)), {}, -1, [&](std::string_view bytes) { said_ += bytes; });
        return said_;
    };
    write_file(runner_.fresh_scratch(Role::solution) / "provided", "");
    EXPECT_EQ(list_after(Role::jury, ":"), "");
    EXPECT_EQ(list_after(Role::solution, ": >left"), "left\nprovided\n");
    EXPECT_TRUE(fs::exists(runner_.scratch(Role::solution) / "left"));
    EXPECT_EQ(list_after(Role::solution, ":"), "");
}

TEST_F(RealProcesses, ADialogueIsRecordedAndARejectionStopsTheSolution) {
    const DialogueOutcome outcome = talk("read n; echo $((n + 1)); exec sleep 100", "echo 4; read m; exit $((m + 38))");
    EXPECT_EQ(std::pair(outcome.interactor.code, outcome.solution.ending), std::pair(43, Ending::stopped));
    EXPECT_TRUE(outcome.interactor_ended_first);
    transcript_.finish();
    EXPECT_EQ(said_, "<4\n>5\n");
}

TEST_F(RealProcesses, ACrashWithNothingWrongSaidComesBeforeTheInteractorsEnd) {
    const DialogueOutcome outcome = talk("exit 1", "read m || exit 43");
    EXPECT_EQ(outcome.interactor.code, 43);
    EXPECT_FALSE(outcome.interactor_ended_first);
}

TEST_F(RealProcesses, AUnixSocketOutsideTheScratchFolderIsOutOfReach) {
    if (Child({{"sh", "-c", "perl -MIO::Socket::UNIX -e 1"}}).wait().status != 0)
        GTEST_SKIP() << "perl is not installed";
    const TestFolder folder;
    const Descriptor server(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{.sun_family = AF_UNIX};
    folder.at("socket").native().copy(address.sun_path, sizeof address.sun_path - 1);
    ASSERT_TRUE(bind(server.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 &&
                listen(server.get(), 4) == 0);
    const Command command = shell(fmt::format("perl -MIO::Socket::UNIX -e 'exit !IO::Socket::UNIX->new(shift)' {}",
                                              folder.at("socket").native()));
    for (const Containment tier : {Containment::full, Containment::basic, Containment::off})
        EXPECT_EQ(Sandbox(tier).run(command, {}, -1).succeeded(), tier == Containment::off);
}

TEST_F(RealProcesses, TheTimeThatRelayingTakesIsNotTheSolutions) {
    if (!fs::exists("/proc/thread-self/schedstat")) GTEST_SKIP() << "the kernel keeps no such times";
    const Limits limits{.cpu = std::chrono::milliseconds(200)};
    Transcript slow([&](std::string_view) {
        for (const Clock::time_point start = Clock::now(); since(start) < limits.wall() / 40;) {
        }
    });
    const DialogueOutcome outcome =
        runner_.run_dialogue({{shell("for i in $(seq 30); do echo $i; read v; done"), limits},
                              {shell("while read v; do echo $v; done; exit 42"), {}},
                              [](int status) { return status == 42; }},
                             slow);
    EXPECT_TRUE(outcome.solution.succeeded());
    EXPECT_EQ(outcome.interactor.code, 42);
}

TEST(Transcripts, OnlyTheLastLinesAreKeptHoweverTheyArrive) {
    Transcript transcript;
    for (int i = 0; i < 20; ++i) transcript.add(false, fmt::format("{}\n", i));
    for (const char* piece : {"an", "swer\nope", "n"}) transcript.add(true, piece);
    Strings lines;
    for (const auto& [from_solution, text] : transcript.finish()) lines.push_back((from_solution ? ">" : "<") + text);
    EXPECT_EQ(joined(lines, " "), "<14 <15 <16 <17 <18 <19 >answer >open");
}

TEST(ReadablePaths, AHiddenFolderIsLeftOutAndThoseAroundItAreOnlyListed) {
    const TestFolder folder;
    folder.write({{"lib/a", ""}, {"problem/answers/1", ""}, {"problem/answers/solution", ""}, {"problem/notes", ""}});
    fs::create_symlink("problem/answers", folder.at("link"));
    EXPECT_THAT(
        readable_paths({folder.top(), folder.at("lib/a"), folder.at("problem/answers/solution"), folder.at("gone")},
                       {folder.at("problem/answers")}),
        ElementsAre(folder.at("."), folder.at("lib"), folder.at("link"), folder.at("problem/."),
                    folder.at("problem/answers/solution"), folder.at("problem/notes")));
}

TEST_F(RealProcesses, AFileThatIsReplacedBetweenRunsStaysReadable) {
    const TestFolder folder;
    Command command = shell("cat " + folder.at("saved").native());
    for (const Containment tier : {Containment::full, Containment::basic}) {
        Sandbox sandbox(tier);
        for (const char* text : {"a", "b"}) {
            write_atomically(folder.at("saved"), text);
            command.readable = readable_paths({"/usr", "/bin", "/lib", "/lib64", folder.at("saved")}, {});
            sandbox.run(command, {}, -1, [&](std::string_view bytes) { said_ += bytes; });
        }
    }
    EXPECT_EQ(said_, "abab");
}

TEST_F(RealProcesses, AListedLinkOrFolderOpensNoAnswer) {
    if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
    const TestFolder folder;
    folder.write({{"notes", "notes\n"}, {"answers/1", "answer\n"}});
    fs::create_symlink("answers", folder.at("link"));
    Command command = shell(fmt::format("cd {}; cat answers/1 link/1 notes", folder.top().native()));
    command.readable = readable_paths({"/usr", "/bin", "/lib", "/lib64", folder.top()}, {folder.at("answers")});
    for (const Containment tier : {Containment::full, Containment::basic})
        Sandbox(tier).run(command, {}, -1, [&](std::string_view bytes) { said_ += bytes; });
    EXPECT_EQ(said_, "notes\nnotes\n");
}

TEST(WatchedRuns, OneThatIsSlowedDownIsMadeAgainUnwatched) {
    SandboxRunner runner(Containment::basic, Purpose::run);
    const auto looking = [&](int times) {
        const std::string loop = fmt::format("i=0; while [ $i -lt {} ]; do [ -e /no/such ]; i=$((i + 1)); done", times);
        return runner.watch(
            [&] { EXPECT_TRUE(runner.run(Role::jury, {{"/bin/sh", "-c", loop}}, {}, -1).succeeded()); });
    };
    const Reads few = looking(1);
    EXPECT_TRUE(few.is_whole);
    EXPECT_THAT(few.paths(PathUse::looked_for), testing::Contains("/no/such"));
    EXPECT_FALSE(looking(11'000).is_whole);
}

}  // namespace
}  // namespace judge
