// Answers questions about the list in the case's input, which the solution does not get to see.

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <string>
#include <vector>

#include "kit.h"

int main(int argc, char** argv) {
    // Some judges close the pipe when the solution ends, and that must lead to a verdict.
    (void)std::signal(SIGPIPE, SIG_IGN);
    kit::Referee referee(argc, argv);
    kit::TokenReader input = referee.input_tokens();
    const auto count = input.integer("n", 1, 1000);
    std::vector<std::int64_t> numbers(static_cast<std::size_t>(count));
    for (auto& number : numbers) number = input.integer("a number", 0, 1'000'000'000);

    // Junk, a place outside the list and an early end are all wrong answers.
    kit::TokenReader output = referee.output_tokens();
    const auto number_named = [&] {
        return numbers[static_cast<std::size_t>(output.integer("a place", 1, count) - 1)];
    };
    kit::Referee::say(std::to_string(count));
    for (int asked = 1; output.one_of("a sign", {"?", "!"}) == "?"; ++asked) {
        if (asked == count) referee.reject("asked more than " + std::to_string(count - 1) + " questions");
        const auto first = number_named();
        const auto second = number_named();
        kit::Referee::say(first < second ? "yes" : "no");
    }
    if (number_named() < *std::max_element(numbers.begin(), numbers.end())) referee.reject("there is a larger number");
    output.require_end();
    referee.accept();
}
