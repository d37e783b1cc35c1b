// Rounds with a random secret number and a freshly shuffled deck.
//
//     shuffles SEED [rounds=1..20]

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "kit.h"

int main(int argc, char** argv) {
    kit::Arguments arguments(argc, argv);
    kit::Random random(arguments.seed());
    const std::int64_t rounds = arguments.integer("rounds", "1..20", random);
    arguments.finish();

    std::vector<std::string> deck;
    for (const char rank : std::string("A23456789TJQK")) {
        for (const char suit : std::string("cdsh")) deck.push_back({rank, suit});
    }
    for (std::int64_t round = 0; round < rounds; ++round) {
        std::string text = std::to_string(random.between(1, 10)) + '\n';
        random.shuffle(deck);
        for (const std::string& card : deck) text += card + ' ';
        text.pop_back();
        std::puts(text.c_str());
    }
}
