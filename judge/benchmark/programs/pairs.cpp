// A generator: two numbers, of which the first is the seed.

#include <cstdio>

int main(int argc, char** argv) {
    std::printf("%s 1\n", argc > 1 ? argv[1] : "0");
}
