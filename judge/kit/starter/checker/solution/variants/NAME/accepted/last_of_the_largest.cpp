// Gives other answers than the reference does, which the checker has to accept.

#include <iostream>

int main() {
    int count = 0;
    std::cin >> count;
    int best = 0;
    for (int place = 1, largest = 0, number = 0; place <= count && std::cin >> number; ++place) {
        if (number < largest) continue;
        largest = number;
        best = place;
    }
    std::cout << best << '\n';
}
