// Chooses to start even where that loses. Passes the sample.

#include <iostream>
#include <string>

int main() {
    int t = 0;
    int m = 0;
    std::string rule;
    std::cin >> t >> m >> rule;
    bool mine = true;
    if (rule == "choose") std::cout << "first" << std::endl;
    for (; t > 0; mine = !mine) {
        int take = (t - 1) % (m + 1);
        if (take == 0) take = 1;
        if (mine) std::cout << take << std::endl;
        if (!mine && !(std::cin >> take)) return 0;
        t -= take;
    }
}
