// Echoes each number at once.

#include <iostream>

int main() {
    for (long question = 0; std::cin >> question;) std::cout << question << '\n' << std::flush;
}
