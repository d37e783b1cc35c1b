#include "sandbox/process/ulimits.h"

#include <csignal>

#include <gmock/gmock.h>

namespace judge {
namespace {

/// Returns the option of the ulimit that is named, or "none". A `signal` of 0 stands for exit status 1. The run has the
/// default limits: 2 s and 1024 MiB.
std::string ulimit_blamed(const Ulimits& ulimits, int signal, double mib = 1, Runtime runtime = Runtime::plain) {
    Outcome outcome;
    outcome.ending = signal == 0 ? Ending::exited : Ending::signalled;
    outcome.code = signal == 0 ? 1 : signal;
    outcome.cpu = std::chrono::seconds(1);
    outcome.memory = mebibytes(mib);
    outcome.in_files = mebibytes(1);
    outcome.error_output = "MemoryError: can't start new thread: File too large";
    const std::string text = ulimit_in_the_way(outcome, {}, ulimits, runtime);
    return text.empty() ? "none" : text.substr(text.find('-'), 2);
}

TEST(HardLimits, AreNamedForACrashThatTheyCanCause) {
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, SIGSEGV, 8.5), "-s");
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, SIGABRT, 8.5), "-s");
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, 0, 8.5, Runtime::sanitized), "-s");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(300)}, 0), "-v");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(1500)}, SIGABRT), "-v");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(16000)}, 0, 1, Runtime::with_own_heap), "-v");
    EXPECT_EQ(ulimit_blamed({.data = mebibytes(300)}, SIGSEGV), "-d");
    EXPECT_EQ(ulimit_blamed({.file_size = mebibytes(1)}, 0), "-f");
    EXPECT_EQ(ulimit_blamed({.cpu = std::chrono::seconds(1)}, SIGKILL), "-t");
    EXPECT_EQ(ulimit_blamed({.processes = 20}, 0), "-u");
}

TEST(HardLimits, ExcuseNoCrashThatDidNotReachThemWhateverItPrinted) {
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, SIGSEGV, 2), "none");
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(8)}, 0, 100), "none");
    EXPECT_EQ(ulimit_blamed({.file_size = mebibytes(2)}, 0), "none");
    EXPECT_EQ(ulimit_blamed({.cpu = std::chrono::seconds(2)}, SIGKILL), "none");
}

TEST(HardLimits, ExcuseNothingIfTheyAreAboveTheRunsOwn) {
    EXPECT_EQ(ulimit_blamed({.stack = mebibytes(1024)}, SIGSEGV, 1024), "none");
    EXPECT_EQ(ulimit_blamed({.address_space = mebibytes(16000)}, SIGABRT), "none");
    EXPECT_EQ(ulimit_blamed({.processes = 4096}, 0), "none");
}

}  // namespace
}  // namespace judge
