#pragma once

#include <memory>

#include "cli/counterexample.h"
#include "stress/sample_inputs.h"
#include "stress/search.h"

namespace judge {

struct StressRequest {
    std::string problem;    ///< As the user named them;
    std::string generator;  ///< either may be empty.
    bool large = false;
};

/// Where a search gets its inputs: from generators or a format, else from a format that is inferred and then shown.
class StressInputs {
public:
    StressInputs(CounterexampleCommand& command, const StressRequest& request, std::uint32_t first_seed);

    const SeededInputs& source() const {
        return inferred_ ? static_cast<const SeededInputs&>(*inferred_) : *generator_;
    }
    bool is_inferred() const { return inferred_.has_value(); }

    /// Sets how long the reference may take, unless the inputs come from programs. Returns that limit, or zero.
    Duration prepare_reference();
    /// Tells the shrinker what is known of the inputs.
    void guide_shrinking(const FailingRound& found);

private:
    void infer();

    CounterexampleCommand& command_;
    const StressRequest& request_;
    std::uint32_t first_seed_;
    std::optional<InputGenerator> generator_;
    std::optional<SampleInputs> inferred_;
    Strings samples_;
};

}  // namespace judge
