// Does the trick as a spectator would: turns up one card after another, and counts down in silence.
// It shares nothing with the reference, so it checks every answer independently.

#include <iostream>
#include <map>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    const std::map<char, int> worth{{'A', 1}, {'2', 2}, {'3', 3},  {'4', 4}, {'5', 5}, {'6', 6}, {'7', 7},
                                    {'8', 8}, {'9', 9}, {'T', 10}, {'J', 5}, {'Q', 5}, {'K', 5}};
    for (int countdown = 0; std::cin >> countdown;) {
        std::string remembered;
        for (int turned = 0; turned < 52; ++turned) {
            std::string card;
            std::cin >> card;
            if (--countdown > 0) continue;
            remembered += remembered.empty() ? card : ' ' + card;
            countdown = worth.at(card.front());
        }
        std::cout << remembered << '\n';
    }
}
