#include "stress/reduction.h"

#include <optional>
#include <string>
#include <utility>

#include "shrink/shrink.h"
#include "stress/samples.h"
#include "stress/stopwatch.h"

namespace judge {

bool reduce(const SameFailure& failure, Duration budget, Counterexample& example,
            const std::function<void()>& on_candidate) {
    const ProgramRunner& runner = failure.worker().runner();
    Stopwatch stopwatch(runner.pauses());
    const auto still_fails = [&](const std::string& candidate) {
        on_candidate();
        std::optional<Counterexample> smaller = failure.shown_by(candidate);
        if (smaller) example = std::move(*smaller);
        return smaller.has_value();
    };
    ShrinkGuide guide = failure.tester().guide();
    if (!guide.format) guide.samples = samples_of(*failure.tester().prepared().problem, kRoomForSamples).texts;
    std::string text = example.text_case.input;
    return shrink(text,
                  {still_fails, failure.tester().validates(), [&] { return stopwatch.read(runner.pauses()) < budget; }},
                  guide);
}

}  // namespace judge
