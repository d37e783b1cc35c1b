// Echoes each number at once.

#include <iostream>

int main() {
    for (long text_case = 0; std::cin >> text_case;) std::cout << text_case << '\n' << std::flush;
}
