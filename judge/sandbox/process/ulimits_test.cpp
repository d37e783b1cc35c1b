#include "sandbox/process/ulimits.h"

#include <csignal>

#include <gmock/gmock.h>

namespace judge {
namespace {

/// The option of the ulimit that is named, or "none". The run has the default limits: 2 s and 1024 MiB.
std::string ulimit_blamed(const Ulimits& ulimits, int signal, const std::string& said, double mib = 1) {
    Outcome outcome;
    outcome.ending = signal == 0 ? Ending::exited : Ending::signalled;
    outcome.code = signal == 0 ? 1 : signal;
    outcome.cpu = std::chrono::seconds(1);
    outcome.memory = mebibytes(mib);
    outcome.error_output = said;
    const std::string text = ulimit_in_the_way(outcome, {}, ulimits);
    return text.empty() ? "none" : text.substr(text.find('-'), 2);
}

TEST(HardLimits, AreNamedWhenARunFailsOnThem) {
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, SIGSEGV, "", 8.5), "-s");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(300)}, SIGABRT, "std::bad_alloc"), "-v");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(4000)}, 0, "Could not reserve enough space"), "-v");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(900), .data = mebibytes(300)}, 0, "MemoryError"), "-d");
    EXPECT_EQ(ulimit_blamed({.file_size = mebibytes(1)}, 0, "OSError: [Errno 27] File too large"), "-f");
    EXPECT_EQ(ulimit_blamed({.cpu = std::chrono::seconds(1)}, SIGKILL, ""), "-t");
    EXPECT_EQ(ulimit_blamed({.processes = 20}, 0, "RuntimeError: can't start new thread"), "-u");
    EXPECT_EQ(ulimit_blamed({.open_files = 64}, 0, "Too many open files"), "-n");
}

TEST(HardLimits, ExcuseNoCrashThatDidNotReachThem) {
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, SIGSEGV, "", 2), "none");
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, SIGABRT, "", 100), "none");
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(1024)}, SIGSEGV, "", 1024), "none");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(16000)}, SIGABRT, "std::bad_alloc"), "none");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(300)}, 0, "ZeroDivisionError"), "none");
    EXPECT_EQ(ulimit_blamed({.cpu = std::chrono::seconds(2)}, SIGKILL, ""), "none");
    EXPECT_EQ(ulimit_blamed({}, 0, "Too many open files"), "none");
}

}  // namespace
}  // namespace judge
