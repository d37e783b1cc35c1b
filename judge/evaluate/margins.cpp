#include "evaluate/margins.h"

#include <algorithm>
#include <array>
#include <csignal>

namespace judge {

bool is_clear_of_limits(const Outcome& outcome, const Limits& limits) {
    const auto is_well_below = [](std::uint64_t used, Bytes limit) { return used <= limit.count / 4 * 3; };
    if (!outcome.obstacle.empty() || !is_well_below(outcome.memory.count, limits.memory) ||
        !is_well_below(outcome.printed.count + outcome.in_files.count, limits.output))
        return false;
    // These come from outside, as from a kernel that is short of memory.
    const std::array sent{SIGKILL, SIGTERM, SIGINT, SIGHUP};
    if (outcome.ending == Ending::signalled && std::ranges::count(sent, outcome.code) > 0) return false;
    const bool is_quick = 2 * outcome.cpu <= limits.cpu;
    const bool is_too_slow = outcome.cpu >= from_seconds(to_seconds(limits.cpu) * kClearlyTooSlow);
    const Duration towards_deadline = outcome.cpu + outcome.asleep;
    switch (outcome.ending) {
        case Ending::exited:
        case Ending::signalled:
            return is_too_slow || (is_quick && 2 * towards_deadline <= limits.wall());
        case Ending::cpu_limit:
            return is_too_slow;
        case Ending::wall_limit:
            return is_quick && towards_deadline >= limits.wall();
        case Ending::stopped:  // It was stopped for what the other side of a dialogue did.
            return is_quick;
        default:
            return false;
    }
}

}  // namespace judge
