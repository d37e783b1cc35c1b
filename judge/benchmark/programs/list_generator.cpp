#include <iostream>

#include "kit/kit.h"

int main() {
    constexpr int kCount = 1'000'000;
    kit::Random random(1);
    std::cout << kCount << '\n';
    for (int i = 1; i <= kCount; ++i)
        std::cout << random.between(-1'000'000'000, 1'000'000'000) << (i < kCount ? ' ' : '\n');
}
