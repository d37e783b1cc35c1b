// Shuffled decks, with a number of lines that leads to a chosen kind of answer.
//
//     deals SEED [decks=1..10] [answer=any|seen|unseen|impossible|edge] [lines=M]
//
// An edge is within one line of either end of 26n < 11m <= 52n.

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "kit.h"

namespace {

std::int64_t lines_for(const std::string& answer, std::int64_t decks, kit::Random& random) {
    constexpr std::int64_t kMostLines = 50'000;
    const std::int64_t last_unseen = 26 * decks / 11;
    const std::int64_t last_seen = 52 * decks / 11;
    if (answer == "any") return random.between(1, 5 * decks);
    if (answer == "unseen") return random.between(1, last_unseen);
    if (answer == "seen") return random.between(last_unseen + 1, last_seen);
    if (answer == "impossible") return random.between(last_seen + 1, kMostLines);
    if (answer != "edge") kit::fail("unknown kind of answer " + answer);
    const std::int64_t edge = random.below(2) == 0 ? last_unseen : last_seen;
    return random.between(edge, edge + 1);
}

}  // namespace

int main(int argc, char** argv) {
    kit::Arguments arguments(argc, argv);
    kit::Random random(arguments.seed());
    const std::int64_t decks = arguments.integer("decks", "1..10", random);
    const std::int64_t fitting = lines_for(arguments.text("answer", "any"), decks, random);
    const std::int64_t lines = arguments.integer("lines", std::to_string(fitting), random);
    arguments.finish();

    std::vector<std::size_t> cards(52 * static_cast<std::size_t>(decks));
    for (std::size_t i = 0; i < cards.size(); ++i) cards[i] = i % 52;
    random.shuffle(cards);

    std::string text = std::to_string(decks) + ' ' + std::to_string(lines);
    for (std::size_t i = 0; i < cards.size(); ++i) {
        text += {i % (cards.size() / 2) == 0 ? '\n' : ' ', "A23456789TJQK"[cards[i] / 4], "cdsh"[cards[i] % 4]};
    }
    std::puts(text.c_str());
}
