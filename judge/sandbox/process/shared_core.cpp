#include "sandbox/process/shared_core.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace judge {
namespace {

constexpr Duration kShortestBatch{2000};
/// What sharing has saved makes up for later batches that are slower, up to this much.
constexpr Clock::duration kLongestLead = std::chrono::milliseconds(20);

/// This counts the reservations of each core, for all threads.
struct Reservations {
    std::mutex mutex;
    std::map<int, int> counts;
};

Reservations& reservations() {
    static Reservations all;
    return all;
}

void change_policy(int from, int to) {
    const sched_param none{};
    if (sched_getscheduler(0) == from) sched_setscheduler(0, to, &none);
}

}  // namespace

ReservedCore::ReservedCore() {
    sched_getaffinity(0, sizeof allowed_, &allowed_);
    const std::lock_guard lock(reservations().mutex);
    std::map<int, int>& counts = reservations().counts;
    // The search starts at this thread's own core, which the kernel has chosen with other processes in mind.
    for (int step = 0, first = std::max(sched_getcpu(), 0); step < CPU_SETSIZE; ++step) {
        const int core = (first + step) % CPU_SETSIZE;
        if (!CPU_ISSET(static_cast<std::size_t>(core), &allowed_)) continue;
        if (number_ == launcher::kAnyCore || counts[core] < counts[number_]) number_ = core;
    }
    ++counts[number_];
}

ReservedCore::~ReservedCore() {
    const std::lock_guard lock(reservations().mutex);
    --reservations().counts[number_];
}

SharedCore::~SharedCore() {
    if (is_on()) release_thread();
}

void SharedCore::count_move(bool by_one, Clock::time_point now) {
    if (std::exchange(was_by_one_, by_one) != by_one) ++turns_;
    if (now - batch_start_ < kShortestBatch) return;
    const Clock::duration batch = now - std::exchange(batch_start_, now);
    const int turns = std::exchange(turns_, 0);
    ++batches_;
    if (is_on()) {
        lead_ = std::min(lead_ + turns * turn_when_apart_ - batch, kLongestLead);
        if (lead_ < Clock::duration()) part();
    } else if (batches_ > next_try_ && turns > 1) {
        turn_when_apart_ = batch / turns;
        lead_ = kShortestBatch / 2;  // Moving takes time too.
        share();
    }
}

void SharedCore::share() {
    const int core = core_.emplace().number();
    const cpu_set_t cores = launcher::only_core(core);
    sched_setaffinity(0, sizeof cores, &cores);
    // A batch thread interrupts nobody when it wakes, so many lines in a row are relayed at once.
    change_policy(SCHED_OTHER, SCHED_BATCH);
    for (Run* side : sides_) side->keep_on_core(core);
}

void SharedCore::part() {
    release_thread();
    core_.reset();
    for (Run* side : sides_) side->keep_on_core(launcher::kAnyCore);
    next_try_ = batches_ + batches_ / 4 + 1;
}

void SharedCore::release_thread() const {
    sched_setaffinity(0, sizeof(cpu_set_t), &core_->allowed());
    change_policy(SCHED_BATCH, SCHED_OTHER);
}

}  // namespace judge
