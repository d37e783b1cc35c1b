// Unties its streams for speed and never flushes, so both sides wait for ever.

#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int t = 0;
    int m = 0;
    std::string rule;
    std::cin >> t >> m >> rule;
    bool mine = rule == "first" || (t - 1) % (m + 1) != 0;
    if (rule == "choose") std::cout << (mine ? "first" : "second") << '\n';
    for (; t > 0; mine = !mine) {
        int take = (t - 1) % (m + 1);
        if (take == 0) take = 1;
        if (mine) std::cout << take << '\n';
        if (!mine && !(std::cin >> take)) return 0;
        t -= take;
    }
}
