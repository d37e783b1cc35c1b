// Accepts only what the statement allows, to the last space. A group's test_group.yaml gives the arguments.

#include <string>

#include "kit.h"

int main(int argc, char** argv) {
    const bool is_small = argc > 1 && std::string(argv[1]) == "small";
    kit::Input input;
    const auto count = input.integer("n", 1, is_small ? 10 : 1000);
    input.line_end();
    for (int i = 0; i < count; ++i) {
        if (i > 0) input.space();
        input.integer("a number", 0, is_small ? 100 : 1'000'000'000);
    }
    input.line_end();
    input.finish();
}
