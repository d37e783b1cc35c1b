// Knows no rule: works out for every number of cards, from the smallest up, which take wins.

#include <iostream>
#include <string>
#include <vector>

int main() {
    std::size_t cards = 0;
    std::size_t most = 0;
    std::string rule;
    std::cin >> cards >> most >> rule;

    // 0 where every take loses. Taking all that is left never wins.
    std::vector<std::size_t> best(cards + 1);
    for (std::size_t left = 2; left <= cards; ++left) {
        for (std::size_t take = 1; take <= most && take < left; ++take) {
            if (best[left - take] == 0) best[left] = take;
        }
    }

    bool mine = rule == "first" || best[cards] != 0;
    if (rule == "choose") std::cout << (mine ? "first" : "second") << std::endl;
    for (; cards > 0; mine = !mine) {
        // When lost it takes all that it may, unlike the reference: any legal move must be accepted there.
        std::size_t take = best[cards] != 0 ? best[cards] : std::min(most, cards);
        if (mine) std::cout << take << std::endl;
        if (!mine && !(std::cin >> take)) return 1;
        cards -= take;
    }
}
