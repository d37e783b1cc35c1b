#include "sandbox/process/shared_core.h"

#include <utility>

namespace judge {
namespace {

constexpr std::size_t kTurnsInBatch = 256;
/// Sharing a core helps only between these two times. A quicker turn cannot gain, and a slower one is spent working.
constexpr Duration kQuickestTurn{15};
constexpr Duration kSlowestTurn{2000};

}  // namespace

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
