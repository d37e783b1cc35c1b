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

}  // namespace

ReservedCore::ReservedCore() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    const std::lock_guard lock(reservations().mutex);
    std::map<int, int>& counts = reservations().counts;
    // The search starts at this thread's own core, which the kernel has chosen with other processes in mind.
    for (int step = 0, first = std::max(sched_getcpu(), 0); step < CPU_SETSIZE; ++step) {
        const int core = (first + step) % CPU_SETSIZE;
        if (!CPU_ISSET(static_cast<std::size_t>(core), &allowed)) continue;
        if (number_ == launcher::kAnyCore || counts[core] < counts[number_]) number_ = core;
    }
    ++counts[number_];
}

ReservedCore::~ReservedCore() {
    const std::lock_guard lock(reservations().mutex);
    --reservations().counts[number_];
}

}  // namespace judge
