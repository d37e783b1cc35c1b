#pragma once

#include "stress/search.h"

namespace judge {

/// Shrinks a counterexample. A candidate takes its place if the validators accept it, the reference succeeds on it
/// and the solution gets the same verdict. So `example` is the best so far, also when an interrupt passes through.
/// False if time ran out.
bool reduce(
    const InputTester& tester, Worker& worker, const Evaluator& solution, Duration budget, Counterexample& example,
    const std::function<void()>& on_candidate = [] {});

}  // namespace judge
