#include "kit/kit.h"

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

}  // namespace
}  // namespace judge
