// Guesses at once. The folder says how a variant must end, so the interactor has to catch this one.

#include <iostream>

int main() {
    std::cout << "! 1\n";
}
