// Answers one round and ends. Passes all three samples.

#include <array>
#include <iostream>
#include <string>

static std::size_t value(char rank) {
    if (rank == 'A') return 1;
    if (rank == 'T') return 10;
    if (rank == 'J' || rank == 'Q' || rank == 'K') return 5;
    return static_cast<std::size_t>(rank - '0');
}

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t n = 0;
    if (std::cin >> n) {
        std::array<std::string, 52> deck;
        for (std::string& card : deck) std::cin >> card;
        for (std::size_t i = n - 1; i < 52; i += value(deck[i][0])) std::cout << deck[i] << ' ';
        std::cout << '\n';
    }
}
