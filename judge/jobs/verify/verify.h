#pragma once

#include <functional>

#include "prepare/prepare.h"

namespace judge {

struct VerifyRequest {
    Overrides overrides;
    bool all = false;                             ///< Run a variant's remaining cases after its first TLE.
    bool is_fresh = false;                        ///< Take no result from an earlier run.
    Containment containment = Containment::full;  ///< The workers'.
    /// The check of the corpus is one piece of work, and each variant another.
    std::function<bool()> takes_next_piece = [] { return true; };
    /// Called once the limits are settled. Its variants are those to come, with only their names and what is expected.
    std::function<void(const Verification&)> on_start = [](const Verification&) {};
    /// Called as soon as it is known.
    std::function<void(const VariantResult&)> on_variant = [](const VariantResult&) {};
};

/// The regression check: the corpus is whole and valid, the jury is sound, and every variant ends as expected.
Verification verify(const JobContext& context, Problem problem, const VerifyRequest& request);

}  // namespace judge
