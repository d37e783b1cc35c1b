// The reference: it holds each number against the largest so far.

#include <iostream>
#include <string>

int main() {
    int count = 0;
    std::cin >> count;
    int best = 1;
    for (int place = 2; place <= count; ++place) {
        std::cout << "? " << best << ' ' << place << '\n' << std::flush;
        std::string reply;
        std::cin >> reply;
        if (reply == "yes") best = place;
    }
    std::cout << "! " << best << '\n';
}
