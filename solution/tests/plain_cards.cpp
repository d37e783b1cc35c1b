// Secret cards as it would first be written, with no checks: the baseline for the benchmark.

#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n = 0;
    while (std::cin >> n) {
        std::vector<std::string> deck(52);
        for (std::string& card : deck) std::cin >> card;
        const char* separator = "";
        for (auto place = static_cast<std::size_t>(n - 1); place < deck.size();) {
            std::cout << separator << deck[place];
            separator = " ";
            const char rank = deck[place][0];
            place += static_cast<std::size_t>(rank == 'A' ? 1 : rank == 'T' ? 10 : rank > '9' ? 5 : rank - '0');
        }
        std::cout << '\n';
    }
}
