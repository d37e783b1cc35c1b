// A case is what the interactor reads, and the solution never sees:
//
//     t m choose|first
//     flawless|random|one-slip SEED SLIP
//
// A one-slip opponent errs at its SLIP-th chance to. For the others SLIP is 0.

#include <string>

#include "kit.h"

int main() {
    kit::Input input;
    input.integer("t", 1, 5'000);
    input.space();
    input.integer("m", 1, 5'000);
    input.space();
    const std::string rule = input.token("choose or first");
    input.require(rule == "choose" || rule == "first", "the rule should be choose or first");
    input.line_end();

    const std::string opponent = input.token("the opponent");
    const bool slips = opponent == "one-slip";
    input.require(slips || opponent == "flawless" || opponent == "random",
                  "the opponent should be flawless, random or one-slip");
    input.space();
    input.integer("the seed", 0, 1'000'000'000);
    input.space();
    input.integer("the slip", slips ? 1 : 0, slips ? 5'000 : 0);
    input.line_end();
    input.finish();
}
