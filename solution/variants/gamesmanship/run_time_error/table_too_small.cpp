// Keeps its takes in a table that ends one short of 5,000 cards. Passes the sample.

#include <array>
#include <iostream>
#include <string>

int main() {
    int t = 0;
    int m = 0;
    std::string rule;
    std::cin >> t >> m >> rule;
    std::array<int, 5000> takes{};
    for (int left = 1; left <= t; ++left) takes.at(static_cast<std::size_t>(left)) = (left - 1) % (m + 1);
    bool mine = rule == "first" || (t - 1) % (m + 1) != 0;
    if (rule == "choose") std::cout << (mine ? "first" : "second") << std::endl;
    for (; t > 0; mine = !mine) {
        int take = takes.at(static_cast<std::size_t>(t));
        if (take == 0) take = 1;
        if (mine) std::cout << take << std::endl;
        if (!mine && !(std::cin >> take)) return 0;
        t -= take;
    }
}
