// The trick's known odds, found through the solution's own walk.

#include <numeric>
#include <set>

#include <gtest/gtest.h>

#include "kit/kit.h"

#define main secret_cards_main  // NOLINT(readability-identifier-naming)
#include "../secret_cards.cpp"  // NOLINT(bugprone-suspicious-include): a solution is one file, with no header.
#undef main

namespace {

TEST(SecretCards, WalksMergeAsOftenAsIsKnown) {
    constexpr int kShuffles = 1'000'000;
    kit::Random random(2025);
    Deck deck;
    std::iota(deck.begin(), deck.end(), 0);
    int with_first_card = 0;
    int with_random_start = 0;
    int all_agree = 0;
    for (int shuffle = 0; shuffle < kShuffles; ++shuffle) {
        random.shuffle(deck);
        std::array<Card, kLargestSecret> last{};
        for (std::size_t secret = 1; secret <= kLargestSecret; ++secret)
            walk(secret, deck, [&](Card card) { last[secret - 1] = card; });
        const Card spectators = last[random.below(last.size())];
        with_first_card += spectators == last[0] ? 1 : 0;
        with_random_start += spectators == last[random.below(last.size())] ? 1 : 0;
        all_agree += std::count(last.begin(), last.end(), last[0]) == kLargestSecret ? 1 : 0;
    }
    // The figures are rounded to 0.05 either way, and three standard errors are at most 0.15.
    EXPECT_NEAR(100.0 * with_first_card / kShuffles, 85.4, 0.2);
    EXPECT_NEAR(100.0 * with_random_start / kShuffles, 84.2, 0.2);
    EXPECT_NEAR(100.0 * all_agree / kShuffles, 58.4, 0.2);
}

}  // namespace
