#include "sandbox/process/shared_core.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace judge {
namespace {

constexpr std::size_t kTurnsInBatch = 256;
/// Sharing a core helps only between these two times. A quicker turn cannot gain, and a slower one is spent working.
constexpr Duration kQuickestTurn{15};
constexpr Duration kSlowestTurn{2000};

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

SharedCore::~SharedCore() {
    if (is_on_) sched_setaffinity(0, sizeof own_cores_, &own_cores_);
}

void SharedCore::count_turn(Clock::time_point now) {
    if (turns_++ % kTurnsInBatch != 0) return;
    const Clock::duration batch = now - std::exchange(batch_start_, now);
    const bool may_gain = batch > kTurnsInBatch * kQuickestTurn && batch < kTurnsInBatch * kSlowestTurn;
    if (is_on_ && batch > batch_when_apart_) {
        set_sharing(false);
        next_try_ = turns_ + turns_ / 4;
    } else if (!is_on_ && turns_ > next_try_ && may_gain) {
        batch_when_apart_ = batch;
        set_sharing(true);
    }
}

void SharedCore::set_sharing(bool on) {
    const int core = on ? sched_getcpu() : launcher::kAnyCore;
    if (on && (core < 0 || sched_getaffinity(0, sizeof own_cores_, &own_cores_) != 0)) return;
    const cpu_set_t cores = on ? launcher::only_core(core) : own_cores_;
    sched_setaffinity(0, sizeof cores, &cores);
    for (Run* side : sides_) side->keep_on_core(core);
    is_on_ = on;
}

}  // namespace judge
