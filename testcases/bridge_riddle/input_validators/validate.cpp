// Accepts exactly the statement's format: n and m, and two halves that together are n full decks.

#include <cstdint>
#include <map>
#include <string>

#include "kit.h"

int main() {
    kit::Input input;
    const std::int64_t decks = input.integer("n", 1, 10'000);
    input.space();
    input.integer("m", 1, 50'000);
    input.line_end();

    std::map<std::string, std::int64_t> unused;
    for (const char rank : std::string("A23456789TJQK")) {
        for (const char suit : std::string("cdsh")) unused[{rank, suit}] = decks;
    }
    for (int half = 0; half < 2; ++half) {
        for (std::int64_t i = 0; i < 26 * decks; ++i) {
            if (i > 0) input.space();
            const std::string card = input.token("a card");
            const auto left = unused.find(card);
            if (left == unused.end()) input.reject(card + " is not a card");
            if (--left->second < 0) input.reject(card + " occurs more than n times");
        }
        input.line_end();
    }
    input.finish();
}
