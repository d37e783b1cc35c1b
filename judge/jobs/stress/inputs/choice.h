#pragma once

#include <memory>
#include <optional>

#include "jobs/stress/inputs/reference_probe.h"
#include "jobs/stress/inputs/sample_inputs.h"
#include "jobs/stress/stress.h"

namespace judge {

/// Where a search gets its inputs, and how it tests them. It has either a generator or guessed inputs.
struct ChosenInputs {
    /// If the inputs come from a format, the reference's time is limited.
    InputTester tester;
    std::unique_ptr<const InputGenerator> generator = {};
    std::optional<SampleInputs> guessed = {};
    /// The reference is asked about guessed inputs if there is no validator to ask.
    std::unique_ptr<const ReferenceProbe> probe = {};

    const SeededInputs& inputs() const { return guessed ? static_cast<const SeededInputs&>(*guessed) : *generator; }
};

/// Takes the generators or the format that the request or the problem has. With neither, it infers a format from the
/// samples, and shows that to the observer.
ChosenInputs choose_inputs(const InputTester& tester, const StressRequest& request, std::uint32_t first_seed,
                           StressObserver& observer);

}  // namespace judge
