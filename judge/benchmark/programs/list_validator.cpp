#include "kit/kit.h"

int main() {
    kit::Input input;
    const auto count = input.integer("n", 1, 1'000'000);
    input.line_end();
    for (int i = 0; i < count; ++i) {
        if (i > 0) input.space();
        input.integer("a", -1'000'000'000, 1'000'000'000);
    }
    input.line_end();
    input.finish();
}
