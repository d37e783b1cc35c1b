// Plays the better-known game, in which whoever takes the last card wins.

#include <iostream>
#include <string>

int main() {
    int t = 0;
    int m = 0;
    std::string rule;
    std::cin >> t >> m >> rule;
    bool mine = rule == "first" || t % (m + 1) != 0;
    if (rule == "choose") std::cout << (mine ? "first" : "second") << std::endl;
    for (; t > 0; mine = !mine) {
        int take = t % (m + 1);
        if (take == 0) take = 1;
        if (mine) std::cout << take << std::endl;
        if (!mine && !(std::cin >> take)) return 0;
        t -= take;
    }
}
