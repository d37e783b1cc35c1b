#include "jobs/stress/reduction.h"

#include <optional>
#include <string>
#include <utility>

#include "input/shrink/shrink.h"
#include "jobs/stress/samples.h"
#include "jobs/stress/stopwatch.h"

namespace judge {

bool reduce(const SameFailure& failure, Duration budget, Counterexample& example,
            const std::function<void()>& on_candidate) {
    const ProgramRunner& runner = failure.worker().runner();
    Stopwatch stopwatch(runner.pauses());
    Duration last_try{};
    const auto has_time = [&] { return stopwatch.read(runner.pauses()) + last_try < budget; };
    const auto still_fails = [&](const std::string& candidate) {
        on_candidate();
        const Duration start = stopwatch.read(runner.pauses());
        std::optional<Counterexample> smaller = failure.shown_by(candidate);
        last_try = stopwatch.read(runner.pauses()) - start;
        if (smaller) example = std::move(*smaller);
        return smaller.has_value();
    };
    ShrinkGuide guide = failure.tester().guide();
    if (!guide.format) guide.samples = samples_of(*failure.tester().prepared().problem, kRoomForSamples).texts;
    return shrink(example.text_case.input, {still_fails, failure.tester().validates(), has_time}, guide);
}

}  // namespace judge
