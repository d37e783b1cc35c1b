#include "evaluate/fairness.h"

namespace judge {
namespace {

/// How much runs that share caches and cores may slow each other down.
constexpr double kSharedGrace = 1.5;
/// A tool that throttles the harness by pausing it all the time must not keep it on one case for ever.
constexpr int kMostRepeats = 3;

bool only_just_timed_out(const launcher::Report& usage, const Limits& limits) {
    // One that reached the wall deadline without sleeping or working for that long was queueing for a core.
    if (usage.ending == Ending::wall_limit) return usage.cpu + usage.asleep < limits.wall();
    return usage.ending != Ending::cpu_limit && usage.cpu > limits.cpu;
}

}  // namespace

void run_fairly(Worker& worker, const Limits& limits, const std::function<RunEnd(double grace)>& run) {
    const auto is_in_doubt = [&](bool shared) {
        const int pauses = worker.runner().pauses();
        const RunEnd end = run(shared ? kSharedGrace : 1);
        return end.failed && (worker.runner().pauses() != pauses || (shared && only_just_timed_out(end.usage, limits)));
    };
    if (worker.shares_machine()) worker.share_machine();
    if (!is_in_doubt(worker.shares_machine())) return;
    worker.alone([&] {
        for (int repeats = 1; is_in_doubt(false) && repeats < kMostRepeats;) ++repeats;
    });
}

}  // namespace judge
