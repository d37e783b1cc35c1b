// A game and an opponent, in the format that the input validator describes.
//
//     games SEED [t=1..60] [m=1..8] [start=choose|first|lost] [opponent=flawless|random|one-slip]
//
// With start=lost the solution must start, and t is lowered to the nearest position that is lost.

#include <cstdint>
#include <iostream>
#include <string>

#include "kit.h"

int main(int argc, char** argv) {
    kit::Arguments arguments(argc, argv);
    kit::Random random(arguments.seed());
    std::int64_t cards = arguments.integer("t", "1..60", random);
    const std::int64_t most = arguments.integer("m", "1..8", random);
    const std::string start = arguments.text("start", random.below(2) == 0 ? "choose" : "first");
    const std::string opponent = arguments.text("opponent", random.below(2) == 0 ? "flawless" : "random");
    arguments.finish();

    if (start == "lost") cards -= (cards - 1) % (most + 1);
    const std::int64_t seed = random.between(0, 1'000'000'000);
    const std::int64_t slip = opponent == "one-slip" ? random.between(1, 1 + cards / (most + 1) / 2) : 0;
    std::cout << cards << ' ' << most << ' ' << (start == "choose" ? "choose" : "first") << '\n';
    std::cout << opponent << ' ' << seed << ' ' << slip << '\n';
}
