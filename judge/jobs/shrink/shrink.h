#pragma once

#include "jobs/stress/counterexample.h"

namespace judge {

struct ShrinkRequest : CounterexampleRequest {
    std::string input;  ///< This file stays as it is.
    Duration time = kUsualShrinkingTime;
};

/// It has neither member if the solution passes on the input.
struct ShrinkResult {
    std::optional<RunResult> not_compiled = {};
    std::optional<KeptCounterexample> counterexample = {};
};

/// Makes an input that the solution fails on small, and writes it to a file.
ShrinkResult shrink_input(const JobContext& context, const ShrinkRequest& request);

}  // namespace judge
