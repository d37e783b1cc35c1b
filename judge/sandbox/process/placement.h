#pragma once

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
    /// Whether the calling thread may have to leave its core for a side to run.
    bool shares_core() const { return arrangement_ != kApart; }

private:
    /// The calling thread has one core, and each side has that one or a second.
    enum Arrangement : std::size_t {
        kWithBoth,
        kWithOne,
        kWithOther,
        kApart,
        kFree,  ///< The kernel chooses.
        kArrangements,
    };

    bool is_possible(Arrangement arrangement) const;
    void end_batch(Clock::duration each_turn);
    void arrange(Arrangement arrangement);

    std::array<Run*, 2> sides_;
    ReservedCore own_;
    std::optional<int> second_core_;  ///< There is none while other dialogues have all the others.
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
