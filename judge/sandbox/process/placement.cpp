#include "sandbox/process/placement.h"

#include <algorithm>

namespace judge {
namespace {

constexpr std::size_t kTurnsInBatch = 128;
/// A turn that is slower than this is spent working.
constexpr Duration kSlowestTurn{2000};

}  // namespace

Placement::~Placement() {
    if (arrangement_ != kFree) sched_setaffinity(0, sizeof own_cores_, &own_cores_);
}

void Placement::count_turn(Clock::time_point now) {
    const std::size_t in_batch = ++turns_ - turns_before_batch_;
    const Clock::duration elapsed = now - batch_start_;
    const bool has_lost = left_in_trial_ > 0 && elapsed > 2 * kTurnsInBatch * std::ranges::min(timed_);
    if (in_batch < kTurnsInBatch && !has_lost) return;
    end_batch(elapsed / in_batch);
    turns_before_batch_ = turns_;
    batch_start_ = Clock::now();
}

void Placement::end_batch(Clock::duration each_turn) {
    if (left_in_trial_ > 0) {
        --left_in_trial_;
    } else if (each_turn > kSlowestTurn) {
        return arrange(kFree);
    } else if (turns_ >= next_trial_) {
        timed_.fill(Clock::duration::max() / (2 * kTurnsInBatch));
        left_in_trial_ = kArrangements - 1;
    } else {
        return;
    }
    timed_[arrangement_] = each_turn;
    if (left_in_trial_ > 0) return arrange(Arrangement((arrangement_ + 1) % kArrangements));
    arrange(Arrangement(std::ranges::min_element(timed_) - timed_.begin()));
    next_trial_ = turns_ + std::clamp(turns_ / 2, 16 * kTurnsInBatch, 128 * kTurnsInBatch);
}

void Placement::arrange(Arrangement arrangement) {
    if (arrangement == arrangement_) return;
    if (!cores_) {
        sched_getaffinity(0, sizeof own_cores_, &own_cores_);
        cores_.emplace();
    }
    arrangement_ = arrangement;
    const int own = cores_->front().number();
    const int of_sides = arrangement == kTogether ? own : cores_->back().number();
    const cpu_set_t cores = arrangement == kFree ? own_cores_ : launcher::only_core(own);
    for (Run* side : sides_) side->keep_on_core(arrangement == kFree ? launcher::kAnyCore : of_sides);
    sched_setaffinity(0, sizeof cores, &cores);
}

}  // namespace judge
