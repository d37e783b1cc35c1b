#pragma once

#include <sched.h>

#include <array>
#include <cstddef>
#include <optional>

#include "sandbox/process/reserved_core.h"
#include "sandbox/process/run.h"

namespace judge {

/// In a dialogue only one side works at a time, and the calling thread relays between them. Waking a core can take
/// longer than a short turn, so it matters on which cores the three run, and what is best depends on the machine and
/// its load. While turns are short, this times each arrangement now and then, and keeps the fastest.
class Placement {
public:
    Placement(Run& one, Run& other) : sides_{&one, &other} {}
    Placement(const Placement&) = delete;
    Placement& operator=(const Placement&) = delete;
    ~Placement();

    /// Notes that something has been passed from one side to the other.
    void count_turn(Clock::time_point now);
    /// Whether the calling thread has to leave its core for a side to run.
    bool shares_core() const { return arrangement_ == kTogether; }

private:
    enum Arrangement : std::size_t {
        kFree,        ///< The kernel chooses.
        kTogether,    ///< All three are on one core.
        kRelayApart,  ///< The sides share a core, and the calling thread has another, where it need not sleep.
        kArrangements,
    };

    void end_batch(Clock::duration each_turn);
    void arrange(Arrangement arrangement);

    std::array<Run*, 2> sides_;
    cpu_set_t own_cores_{};
    std::optional<std::array<ReservedCore, 2>> cores_;
    Arrangement arrangement_ = kFree;
    std::size_t turns_ = 0;
    std::size_t turns_before_batch_ = 0;
    Clock::time_point batch_start_ = Clock::now();

    /// In a trial each arrangement gets a batch. This holds the time of a turn for those that have had theirs.
    std::array<Clock::duration, kArrangements> timed_{};
    std::size_t left_in_trial_ = 0;
    std::size_t next_trial_ = 0;  ///< It starts after this many turns.
};

}  // namespace judge
