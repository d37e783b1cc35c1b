// Adds two numbers.

#include <cstdio>

int main() {
    long first = 0;
    long second = 0;
    if (std::scanf("%ld %ld", &first, &second) != 2) return 1;
    std::printf("%ld\n", first + second);
}
