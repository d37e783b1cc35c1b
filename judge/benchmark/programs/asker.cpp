// An interactor that asks as many questions as its input says, and expects each to be echoed.

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    long count = 0;
    if (argc < 2 || !(std::ifstream(argv[1]) >> count)) return 1;
    for (long question = 1; question <= count; ++question) {
        std::cout << question << '\n' << std::flush;
        if (long answer = 0; !(std::cin >> answer) || answer != question) return 43;
    }
    return 42;
}
