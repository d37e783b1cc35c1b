// Accepts any place whose number is as large as that in the answer's place.

#include <cstdint>
#include <string>
#include <vector>

#include "kit.h"

int main(int argc, char** argv) {
    kit::Referee referee(argc, argv);
    kit::TokenReader input = referee.input_tokens();
    const auto count = input.integer("n", 1, 1000);
    std::vector<std::int64_t> numbers(static_cast<std::size_t>(count));
    for (auto& number : numbers) number = input.integer("a number", 0, 1'000'000'000);

    // The answer is read just as the output is. Junk in it is the problem's fault, and in the output the solution's.
    const auto number_chosen_by = [&](kit::TokenReader tokens) {
        const auto place = tokens.integer("the place", 1, count);
        tokens.require_end();
        return numbers[static_cast<std::size_t>(place - 1)];
    };
    const auto expected = number_chosen_by(referee.answer_tokens());
    const auto got = number_chosen_by(referee.output_tokens());
    if (got > expected) kit::fail("the solution has found a larger number than the answer");
    if (got < expected) referee.reject("chose " + std::to_string(got) + ", but there is " + std::to_string(expected));
    referee.accept();
}
