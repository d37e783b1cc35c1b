#pragma once

#include <sched.h>

#include <array>
#include <cstddef>
#include <optional>

#include "sandbox/process/run.h"

namespace judge {

/// A core for programs that take turns. On some virtual machines, waking another core takes many times as long as a
/// short turn, and counts as their CPU time, which it can treble. No two reservations that live at once have the same
/// core while another is free.
class ReservedCore {
public:
    ReservedCore();
    ReservedCore(const ReservedCore&) = delete;
    ReservedCore& operator=(const ReservedCore&) = delete;
    ~ReservedCore();

    int number() const { return number_; }
    /// The cores that the calling thread had to choose from.
    const cpu_set_t& allowed() const { return allowed_; }

private:
    cpu_set_t allowed_{};
    int number_ = launcher::kAnyCore;
};

/// Where the turns of a dialogue are short, this tries both sides and the calling thread on one core, and leaves them
/// there for as long as that is faster.
class SharedCore {
public:
    SharedCore(Run& one, Run& other) : sides_{&one, &other} {}
    SharedCore(const SharedCore&) = delete;
    SharedCore& operator=(const SharedCore&) = delete;
    ~SharedCore();

    /// Notes that something has been passed on, which was said `by_one` or by the other.
    void count_move(bool by_one, Clock::time_point now);
    bool is_on() const { return core_.has_value(); }

private:
    void share();
    void part();
    void release_thread() const;

    std::array<Run*, 2> sides_;
    std::optional<ReservedCore> core_;
    bool was_by_one_ = false;
    int turns_ = 0;  ///< How often the speaker has changed in this batch of moves.
    Clock::time_point batch_start_ = Clock::now();
    std::size_t batches_ = 0;
    std::size_t next_try_ = 1;  ///< Sharing is tried after this many batches. The first has the programs' start.
    Clock::duration turn_when_apart_{};
    Clock::duration lead_{};  ///< How far sharing is ahead of staying apart.
};

}  // namespace judge
