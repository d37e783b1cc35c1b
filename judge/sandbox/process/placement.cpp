#include "sandbox/process/placement.h"

#include <algorithm>

namespace judge {
namespace {

constexpr std::size_t kTurnsInBatch = 128;
/// A turn that is slower than this is spent working.
constexpr Duration kSlowestTurn{2000};

}  // namespace

Placement::~Placement() {
    if (arrangement_ != kFree) sched_setaffinity(0, sizeof(cpu_set_t), &own_.allowed());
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

bool Placement::is_possible(Arrangement arrangement) const {
    return second_core_ || arrangement == kWithBoth || arrangement == kFree;
}

void Placement::end_batch(Clock::duration each_turn) {
    if (left_in_trial_ == 0) {
        if (each_turn > kSlowestTurn) return arrange(kFree);
        if (turns_ < next_trial_) return;
        second_core_ = own_.unreserved_other();
        timed_.fill(Clock::duration::max() / (2 * kTurnsInBatch));
        left_in_trial_ = kArrangements;
    }
    if (is_possible(arrangement_)) timed_[arrangement_] = each_turn;
    for (std::size_t next = arrangement_; --left_in_trial_ > 0;) {
        next = (next + 1) % kArrangements;
        if (is_possible(Arrangement(next))) return arrange(Arrangement(next));
    }
    arrange(Arrangement(std::ranges::min_element(timed_) - timed_.begin()));
    next_trial_ = turns_ + std::clamp(turns_ / 2, 32 * kTurnsInBatch, 128 * kTurnsInBatch);
}

void Placement::arrange(Arrangement arrangement) {
    if (arrangement == arrangement_) return;
    arrangement_ = arrangement;
    const int own = own_.number();
    const std::array is_with_side{arrangement == kWithBoth || arrangement == kWithOne,
                                  arrangement == kWithBoth || arrangement == kWithOther};
    const cpu_set_t cores = arrangement == kFree ? own_.allowed() : launcher::only_core(own);
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        const int core = is_with_side.at(side) ? own : second_core_.value_or(own);
        sides_.at(side)->keep_on_core(arrangement == kFree ? launcher::kAnyCore : core);
    }
    sched_setaffinity(0, sizeof cores, &cores);
}

}  // namespace judge
