#include <linux/landlock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <tuple>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"
#include "testing/machine.h"

namespace judge {
namespace {

/// Runs under each tier of containment, as the user who runs the tests and, if that is root, as nobody too.
class Limited : public EndToEnd, public testing::WithParamInterface<std::tuple<const char*, bool>> {
protected:
    void SetUp() override {
        environment_["JUDGE_CONTAINMENT"] = std::get<0>(GetParam());
        fs::copy(kMisbehaving, at("program"));
        as_nobody_ = std::get<1>(GetParam());
        if (as_nobody_ && geteuid() != 0) GTEST_SKIP() << "only root can run a test as another user";
        if (as_nobody_) {
            // The build tree may lie where nobody cannot reach it.
            use_copy_of_harness("bin");
            fs::permissions(top(), fs::perms::all);
        }
        if (!is_full()) return;
        if (!namespaces_work()) GTEST_SKIP() << "this system refuses namespaces to this user";
        ASSERT_THAT(judge({"doctor"}).out, HasSubstr("Containment: full\n"));
    }

    static bool is_full() { return std::string_view(std::get<0>(GetParam())) == "full"; }

    /// Asks the system, since a harness that wrongly falls back to basic would also say that they do not.
    bool namespaces_work() const {
        const auto works = [&](const Strings& user) {
            Invocation how{
                Strings{"unshare", "--pid", "--net", "--ipc", "--fork", "--mount-proc"} + user + Strings{"true"}, "/"};
            how.as_nobody = as_nobody_;
            return Child(how).wait().status == 0;
        };
        return works({}) || works({"--map-current-user", "--keep-caps"});
    }

    std::string does(const std::string& behaviour, const Strings& options = {}) {
        return verdict_on("program", behaviour + '\n', "ok\n", options);
    }

    /// One run after the other, in the same sandbox.
    std::string does_twice(const std::string& behaviour) {
        write({{"cases/2.in", behaviour + '\n'}, {"cases/2.out", "ok\n"}});
        return does(behaviour, {"-j", "1"});
    }

    const nlohmann::json& only_case() const { return report_["runs"][0]["cases"][0]; }

    std::size_t strays() const {
        std::size_t count = 0;
        for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
            std::string stat;
            error_from([&] { stat = read_file(entry.path() / "stat"); });
            if (contains(stat, '(' + stray_ + ") ") && !contains(stat, ") Z")) ++count;
        }
        return count;
    }

    const std::string stray_ = fmt::format("stray{}", getpid());
    const Strings brief_{"-t", "0.2"};
    const Strings small_{"--memory-limit", "64"};
};

INSTANTIATE_TEST_SUITE_P(Tiers, Limited, testing::Combine(testing::Values("full", "basic"), testing::Bool()),
                         [](const auto& test) {
                             return std::string(std::get<0>(test.param)) +
                                    (std::get<1>(test.param) ? "_as_nobody" : "");
                         });

TEST_P(Limited, CpuTimeCountsEveryThreadAndChild) {
    EXPECT_EQ(does("spin-deaf", brief_), "TLE");
    EXPECT_LT(only_case()["cpu_ms"], 5000) << "it was judged afterwards, not stopped";
    EXPECT_EQ(does("spin-in-threads 0.3", brief_), "TLE");
    EXPECT_EQ(does("spin-in-child", brief_), "TLE");
    EXPECT_THAT(last_.err, HasSubstr("ran past the time limit of 200 ms"));
    EXPECT_EQ(does("spin-for 0.1"), "AC");
    EXPECT_GE(only_case()["cpu_ms"], 99);
}

TEST_P(Limited, ASleeperIsReportedAsIdleEvenAfterTheRightAnswer) {
    EXPECT_EQ(does("close-and-sleep", {"-t", "0.05"}), "TLE");
    EXPECT_THAT(last_.err, HasSubstr("was idle"));
}

TEST_P(Limited, MemoryIsTheProgramsOwn) {
    EXPECT_EQ(does("behave"), "AC");
    EXPECT_LT(only_case()["memory_kib"], 6 << 10);
    EXPECT_EQ(does("allocate 40", small_), "AC");
    EXPECT_THAT(only_case()["memory_kib"].get<int>(), AllOf(testing::Ge(39 << 10), testing::Lt(48 << 10)));
    EXPECT_EQ(does("allocate 80", small_), "MLE");
    EXPECT_EQ(does("allocate-and-sleep 80", small_), "MLE");
    EXPECT_EQ(does("allocate-in-two 40", small_), "MLE");
}

TEST_P(Limited, TheStackIsAsLargeAsTheMemoryLimit) {
    EXPECT_EQ(does("recurse 40000", small_), "AC");
    EXPECT_EQ(does("recurse 100000000", small_), "MLE");
}

TEST_P(Limited, OutputIsBounded) {
    EXPECT_EQ(does("flood", {"--output-limit", "2"}), "OLE");
    EXPECT_EQ(does("flood-file", {"--output-limit", "2"}), "OLE");
    EXPECT_EQ(does("flood-errors", {"--output-limit", "2"}), "AC");
}

TEST_P(Limited, ACrashNamesItsCause) {
    EXPECT_EQ(does("exit 3"), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("exited with status 3"));
    EXPECT_EQ(does("raise 11", small_), "RTE");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("SIGSEGV"), HasSubstr("last words")));
    EXPECT_EQ(does("raise 9"), "RTE");
    EXPECT_EQ(does("raise 13"), "RTE") << "the harness ignores SIGPIPE, and must not pass that on";
}

TEST_P(Limited, NoProcessOutlivesItsRun) {
    EXPECT_EQ(does("orphan " + stray_), "AC");
    EXPECT_EQ(strays(), 0);
    EXPECT_EQ(does("keep-forking " + stray_, {"-t", "20"}), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("more than 512 processes"));
    EXPECT_EQ(strays(), 0);
}

TEST_P(Limited, NothingOutlivesTheHarness) {
    write({{"cases/1.in", "spin " + stray_}, {"cases/1.out", "ok\n"}, {"tmp/.keep", ""}});
    fs::permissions(at("tmp"), fs::perms::all);
    environment_["TMPDIR"] = at("tmp");
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        Child harness(invocation({"test", "program", "cases", "-t", "25"}));
        ASSERT_TRUE(eventually([&] { return strays() == 1; }));
        harness.signal(signal);
        EXPECT_EQ(harness.wait().status, 128 + signal);
        const Clock::time_point ended = Clock::now();
        EXPECT_TRUE(eventually([&] { return strays() == 0; }));
        EXPECT_LT(since(ended), std::chrono::seconds(20)) << "it ran until its own limit";
        if (signal != SIGKILL) {
            EXPECT_EQ(std::distance(fs::directory_iterator(at("tmp")), {}), 1);
        }
    }
}

TEST_P(Limited, FilesAreOutOfReach) {
    if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
    write({{"mine.txt", "mine"}});
    fs::permissions(at("mine.txt"), fs::perms::all);
    EXPECT_EQ(does("read " + at("cases/1.out").native()), "AC");
    for (const char* action : {"write ", "remove ", "chmod ", "fchmodat2 ", "touch ", "chmod-by-link "})
        EXPECT_EQ(does(action + at("mine.txt").native()), "AC") << action;
    EXPECT_EQ(does("chmod-input"), "AC");
    EXPECT_EQ(does("write " + at("new.txt").native()), "AC");
    EXPECT_EQ(read("mine.txt"), "mine");
    EXPECT_EQ(does("read " + at("cases/1.out").native(), {"--containment", "off"}), "WA");
}

TEST_P(Limited, EachRunHasAFreshScratchFolder) {
    EXPECT_EQ(does_twice("leave-file"), "AC AC");
    EXPECT_FALSE(has("left"));
}

TEST_P(Limited, AProgramMayDoAsItLikesWithItsOwnFiles) {
    write({{"own", script("touch a && chmod 500 a && cp -p a b && touch -d @0 b && chmod 500 . && echo ok")}});
    write({{"cases/2.in", ""}, {"cases/2.out", "ok\n"}});
    EXPECT_EQ(verdict_on("own", "", "ok\n", {"-j", "1"}), "AC AC") << last_.err;
}

TEST_P(Limited, TemporaryFilesAndSharedMemoryArePrivateOrNamedAsMissing) {
    if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
    EXPECT_EQ(does_twice("share-by-name /" + stray_), "AC AC");
    EXPECT_FALSE(fs::exists("/dev/shm/" + stray_));
    for (const std::string& behaviour : Strings{"read-back /tmp/" + stray_, "fill-system-v 1"}) {
        EXPECT_EQ(does_twice(behaviour), is_full() ? "AC AC" : "JE JE") << behaviour;
        EXPECT_EQ(contains(last_.err, "basic containment cannot give"), !is_full());
    }
    EXPECT_FALSE(fs::exists("/tmp/" + stray_));
}

TEST_P(Limited, WhatIsKeptOutsideTheProcessCountsOnce) {
    if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
    const Strings tight{"--memory-limit", "32", "--output-limit", "2"};
    EXPECT_EQ(does("map-memfd 20", tight), "AC");
    EXPECT_EQ(does("fill-memfd 32", tight), "MLE");
    EXPECT_EQ(does("fill-shared 32", tight), "MLE");
    EXPECT_EQ(does("fill-tmpfile 3", tight), "OLE");
    if (is_full()) {
        EXPECT_EQ(does("fill-system-v 40", tight), "MLE");
    }
}

TEST_P(Limited, ThreadsStartUnderAnyMemoryLimit) {
    for (const char* limit : {"16", "1000000"}) EXPECT_EQ(does("start-threads 8", {"--memory-limit", limit}), "AC");
}

TEST_P(Limited, ThereIsNoNetwork) {
    const Descriptor server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    ASSERT_TRUE(server && bind(server.get(), generic, size) == 0 && listen(server.get(), 2) == 0 &&
                getsockname(server.get(), generic, &size) == 0);
    const std::string behaviour = fmt::format("connect {}", ntohs(address.sin_port));
    EXPECT_EQ(does(behaviour), "AC");
    EXPECT_EQ(does(behaviour, {"--containment", "off"}), "WA");
}

TEST_P(Limited, OnlyTheFullTierHasNamespacesOfItsOwn) {
    write({{"namespace", script("read kind; readlink /proc/self/ns/$kind")}});
    for (const std::string kind : {"pid", "net", "mnt", "ipc"}) {
        const std::string ours = fs::read_symlink("/proc/self/ns/" + kind);
        EXPECT_EQ(verdict_on("namespace", kind + '\n', ours), is_full() ? "WA" : "AC") << kind;
    }
    EXPECT_THAT(judge({"doctor"}).out, HasSubstr(is_full() ? "Containment: full" : "Containment: basic, as asked"));
}

}  // namespace
}  // namespace judge
