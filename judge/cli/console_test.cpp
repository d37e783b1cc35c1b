#include "cli/console.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Console, ALogGetsProgressOnlyAfterASilence) {
    testing::internal::CaptureStderr();
    Console(false, std::chrono::hours(1)).progress("compiling", 0, 0);
    Console(false, Duration()).progress("timing a\033.cpp", 3, 40);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "working: timing a\\x1b.cpp, 3/40\n");
}

}  // namespace
}  // namespace judge
