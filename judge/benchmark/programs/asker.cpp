// An interactor that asks as many questions as its input says, and expects each to be echoed.

#include <fstream>
#include <iostream>

int main(int argc, char** argv) {
    long count = 0;
    if (argc < 2 || !(std::ifstream(argv[1]) >> count)) return 1;
    for (long text_case = 1; text_case <= count; ++text_case) {
        std::cout << text_case << '\n' << std::flush;
        if (long answer = 0; !(std::cin >> answer) || answer != text_case) return 43;
    }
    return 42;
}
