// Deals by erasing the first card of a vector, which moves all the others each time.

#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    long n = 0;
    long m = 0;
    std::cin >> n >> m;
    std::vector<std::string> pile(static_cast<std::size_t>(52 * n));
    for (auto card = pile.begin() + 26 * n; card != pile.end(); ++card) std::cin >> *card;
    for (auto card = pile.begin(); card != pile.begin() + 26 * n; ++card) std::cin >> *card;

    for (long dealt = 1; dealt < 11 * m && !pile.empty(); ++dealt) pile.erase(pile.begin());
    const long x = 26 * n + 1 - static_cast<long>(pile.size());
    if (pile.empty()) {
        std::cout << "impossible\n";
    } else {
        std::cout << (x < 1 ? "unseen" : std::to_string(x) + ' ' + pile.front()) << '\n';
    }
}
