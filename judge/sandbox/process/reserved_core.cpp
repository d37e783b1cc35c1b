#include "sandbox/process/reserved_core.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace judge {
namespace {

/// This counts the reservations of each core, for all threads.
struct Reservations {
    std::mutex mutex;
    std::map<int, int> counts;
};

Reservations& reservations() {
    static Reservations all;
    return all;
}

/// Returns the first of the `allowed` cores with the fewest reservations. The caller holds their mutex.
int least_reserved(const cpu_set_t& allowed) {
    std::map<int, int>& counts = reservations().counts;
    int best = launcher::kAnyCore;
    // The search starts at this thread's own core, which the kernel has chosen with other processes in mind.
    for (int step = 0, first = std::max(sched_getcpu(), 0); step < CPU_SETSIZE; ++step) {
        const int core = (first + step) % CPU_SETSIZE;
        if (!CPU_ISSET(static_cast<std::size_t>(core), &allowed)) continue;
        if (best == launcher::kAnyCore || counts[core] < counts[best]) best = core;
    }
    return best;
}

}  // namespace

ReservedCore::ReservedCore() {
    sched_getaffinity(0, sizeof allowed_, &allowed_);
    const std::lock_guard lock(reservations().mutex);
    number_ = least_reserved(allowed_);
    ++reservations().counts[number_];
}

std::optional<int> ReservedCore::unreserved_other() const {
    const std::lock_guard lock(reservations().mutex);
    const int core = least_reserved(allowed_);
    return reservations().counts[core] == 0 ? std::optional(core) : std::nullopt;
}

ReservedCore::~ReservedCore() {
    const std::lock_guard lock(reservations().mutex);
    --reservations().counts[number_];
}

}  // namespace judge
