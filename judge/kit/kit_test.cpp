#include "kit/kit.h"

#include <cmath>
#include <cstdint>
#include <map>
#include <string>

#include <gmock/gmock.h>

#include "kit/kit.h"

namespace judge {
namespace {

TEST(Kit, RandomNumbersNeverChange) {
    // The first is SplitMix64's published output for this seed. Users' hashes rest on all of them.
    kit::Random random(1234567);
    EXPECT_EQ(random.bits(), 6457827717110365317U);
    EXPECT_EQ(random.between(-5, 1000), 382);
    std::string letters = "abcdefgh";
    random.shuffle(letters);
    EXPECT_EQ(letters, "cagbefdh");
}

TEST(Kit, ShufflesAreUniform) {
    kit::Random random(1);
    std::map<std::string, int> counts;
    for (int i = 0; i < 60'000; ++i) {
        std::string letters = "abc";
        random.shuffle(letters);
        ++counts[letters];
    }
    EXPECT_EQ(counts.size(), 6);
    for (const auto& [order, count] : counts) EXPECT_NEAR(count, 10'000, 400) << order;
}

TEST(Kit, IntegersMustBeInTheirPlainForm) {
    std::int64_t value = 0;
    EXPECT_TRUE(kit::parse_integer("-9223372036854775808", value));
    for (const char* text : {"", "+1", "01", "-0", "1 ", "1.0", "9223372036854775808"})
        EXPECT_FALSE(kit::parse_integer(text, value)) << text;
}

TEST(Kit, RandomRealsNeverChange) {
    kit::Random random(1234567);
    EXPECT_EQ(random.real(0, 1), static_cast<double>(6457827717110365317U >> 11U) / 9007199254740992.0);
    EXPECT_EQ(random.real(2.5, 2.5), 2.5);
}

TEST(Kit, RealsAreFiniteDecimals) {
    double value = 0;
    for (const char* text : {"1", "-0.50", ".5", "+1e-9", "2.E3"}) EXPECT_TRUE(kit::parse_real(text, value)) << text;
    EXPECT_EQ(value, 2000);
    for (const char* text : {"", "nan", "inf", "0x1p3", "1e999", "1e", ".", "1,5", "1 "})
        EXPECT_FALSE(kit::parse_real(text, value)) << text;
    EXPECT_EQ(kit::format_real(-0.001, 2), "0.00");
    EXPECT_EQ(kit::format_real(-1.256, 2), "-1.26");
}

TEST(Kit, ClosenessIsAbsoluteOrRelative) {
    EXPECT_TRUE(kit::is_close(0.300001, 0.3, 1e-6));
    EXPECT_TRUE(kit::is_close(-1e9 - 999, -1e9, 1e-6));
    EXPECT_FALSE(kit::is_close(0.3000011, 0.3, 1e-6));
    EXPECT_FALSE(kit::is_close(std::nan(""), 0.3, 1e-6));
    EXPECT_FALSE(kit::is_close(1, HUGE_VAL, 1e-6));
}

}  // namespace
}  // namespace judge
