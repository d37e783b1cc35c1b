// Accepts exactly the statement's format: 1 to 10,000 rounds, each a number and 52 different cards.

#include <set>
#include <string>

#include "kit.h"

int main() {
    const std::string ranks = "A23456789TJQK";
    const std::string suits = "cdsh";
    kit::Input input;
    int rounds = 0;
    do {
        input.require(++rounds <= 10'000, "there are more than 10,000 rounds");
        input.integer("the secret number", 1, 10);
        input.line_end();
        std::set<std::string> deck;
        while (deck.size() < 52) {
            if (!deck.empty()) input.space();
            const std::string card = input.token("a card");
            const bool known = card.size() == 2 && ranks.find(card[0]) != std::string::npos &&
                               suits.find(card[1]) != std::string::npos;
            if (!known) input.reject(card + " is not a card");
            if (!deck.insert(card).second) input.reject(card + " is in the deck twice");
        }
        input.line_end();
    } while (!input.at_end());
    input.finish();
}
