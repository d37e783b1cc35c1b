#pragma once

#include <functional>

#include "jobs/stress/same_failure.h"

namespace judge {

/// Shrinks a counterexample. Each candidate that shows the `failure` takes its place, so `example` is the best so far
/// also when an interrupt passes through. False if time ran out.
bool reduce(
    const SameFailure& failure, Duration budget, Counterexample& example,
    const std::function<void()>& on_candidate = [] {});

}  // namespace judge
