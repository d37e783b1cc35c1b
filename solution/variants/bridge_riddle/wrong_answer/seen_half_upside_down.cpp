// Stacks the seen half with its last card on top.

#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    long n = 0;
    long m = 0;
    std::cin >> n >> m;
    std::vector<std::string> seen(static_cast<std::size_t>(26 * n));
    for (std::string& card : seen) std::cin >> card;

    const long x = 11 * m - 26 * n;
    if (x < 1) {
        std::cout << "unseen\n";
    } else if (x > 26 * n) {
        std::cout << "impossible\n";
    } else {
        std::cout << x << ' ' << seen.at(static_cast<std::size_t>(26 * n - x)) << '\n';
    }
}
