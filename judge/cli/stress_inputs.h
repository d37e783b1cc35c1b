#pragma once

#include <memory>

#include "cli/counterexample.h"
#include "cli/inferred_format.h"
#include "jobs/stress/reference_probe.h"
#include "jobs/stress/sample_inputs.h"
#include "jobs/stress/search.h"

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

    /// How long the reference may take, or zero if the inputs come from programs.
    Duration reference_limit() const { return reference_limit_; }

    /// Where the inputs are guessed, a failure closer to the samples is more likely to be legal. So such inputs get
    /// some more rounds, within the bounds' time, and one that fails takes the place of `found`.
    void prefer_closer_failure(const Evaluator& solution, SearchBounds bounds, FailingRound& found);
    /// Tells the shrinker what is known of the inputs.
    void guide_shrinking(const FailingRound& found);
    /// What holds in every sample but not in this input, if the inputs are guessed and no validator sees them.
    Strings unlike_samples(const std::string& input) const {
        return inferred_ && !command_.tester().validates() ? inferred_->broken_by(input) : Strings();
    }

private:
    void limit_reference_by_format();
    void probe_reference(const Strings& samples);
    void infer();
    void show(const InferredFormat& inferred, std::size_t samples) const;

    CounterexampleCommand& command_;
    const StressRequest& request_;
    std::uint32_t first_seed_;
    std::optional<InputGenerator> generator_;
    std::optional<SampleInputs> inferred_;
    std::optional<ReferenceProbe> probe_;
    Duration reference_limit_{};
};

}  // namespace judge
