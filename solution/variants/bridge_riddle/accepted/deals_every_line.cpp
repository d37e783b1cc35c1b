// Knows no formula: builds the pile, deals every line card by card, and sees what turns up.

#include <deque>
#include <iostream>
#include <optional>
#include <string>

namespace {

struct Card {
    std::string name;
    int seen_as = 0;  // 0 in the other half.
};

int value_of(const Card& card) {
    const char rank = card.name.front();
    if (rank == 'A') return 1;
    return rank >= '2' && rank <= '9' ? rank - '0' : 10;
}

/// The last of them, or nothing if the cards run out.
std::optional<Card> deal(std::deque<Card>& pile, int count) {
    std::optional<Card> last;
    for (int i = 0; i < count; ++i) {
        if (pile.empty()) return std::nullopt;
        last = pile.front();
        pile.pop_front();
    }
    return last;
}

std::optional<Card> play(std::deque<Card>& pile, int lines) {
    int sum = 0;
    for (int line = 0; line < lines; ++line) {
        const std::optional<Card> opening = deal(pile, 1);
        if (!opening) return std::nullopt;
        sum += value_of(*opening);
        for (int count = value_of(*opening); count < 10; ++count) {
            if (!deal(pile, 1)) return std::nullopt;
        }
    }
    return deal(pile, sum);
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    int decks = 0;
    int lines = 0;
    std::cin >> decks >> lines;
    std::deque<Card> seen;
    std::deque<Card> pile;
    std::string name;
    for (int i = 1; i <= 26 * decks && std::cin >> name; ++i) seen.push_back({name, i});
    while (std::cin >> name) pile.push_back({name});
    pile.insert(pile.end(), seen.begin(), seen.end());

    const std::optional<Card> last = play(pile, lines);
    if (!last) {
        std::cout << "impossible\n";
    } else if (last->seen_as == 0) {
        std::cout << "unseen\n";
    } else {
        std::cout << last->seen_as << ' ' << last->name << '\n';
    }
}
