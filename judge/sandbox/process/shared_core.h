#pragma once

#include <sched.h>

#include <array>
#include <cstddef>

#include "sandbox/process/run.h"

namespace judge {

/// In a dialogue only one side works at a time, and on some virtual machines waking another core takes many times as
/// long as a short turn. So where turns are neither long nor as quick as they can be, this tries both sides and the
/// calling thread on one core, and leaves them there for as long as that is faster.
class SharedCore {
public:
    SharedCore(Run& one, Run& other) : sides_{&one, &other} {}
    SharedCore(const SharedCore&) = delete;
    SharedCore& operator=(const SharedCore&) = delete;
    ~SharedCore();

    /// Notes that something has been passed from one side to the other.
    void count_turn(Clock::time_point now);
    bool is_on() const { return is_on_; }

private:
    void set_sharing(bool on);

    std::array<Run*, 2> sides_;
    cpu_set_t own_cores_{};
    bool is_on_ = false;
    std::size_t turns_ = 0;
    Clock::time_point batch_start_;
    Clock::duration batch_when_apart_{};
    std::size_t next_try_ = 0;  ///< Sharing is tried again after this many turns.
};

/// Where the harness cannot see the turns, all sides share a core from the start. Waking another core would count as
/// their CPU time, which it can treble. This chooses the core, and no two that live at once choose the same one while
/// another is free.
class ReservedCore {
public:
    ReservedCore();
    ReservedCore(const ReservedCore&) = delete;
    ReservedCore& operator=(const ReservedCore&) = delete;
    ~ReservedCore();

    int number() const { return number_; }

private:
    int number_ = launcher::kAnyCore;
};

}  // namespace judge
