#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <semaphore>
#include <string>
#include <vector>

#include "sandbox/launcher/path_calls.h"
#include "sandbox/launcher/path_log.h"
#include "sandbox/launcher/protocol.h"
#include "sandbox/launcher/stand_ins.h"

namespace judge::launcher {

/// Answers the calls that the filter holds: it notes the paths that they name, refuses files to a program that may
/// write none, and hands the rest to the stand-ins or the kernel.
///
/// It has a thread of its own, which starts before the filter is loaded and so is not under it. The runner is, and its
/// calls go ahead unseen. A program could change a path after it has been read here, but that takes an attacker.
class Supervisor {
public:
    explicit Supervisor(const Setup& setup) : setup_(setup), log_(setup.scratch()) {}

    /// Returns false if there can be no thread.
    bool start_thread();
    /// Hands the thread the descriptor on which the calls arrive.
    void attend(Descriptor listener, const Greeting& containment);

    void begin_run(const Order& order);
    /// Does `look`, and returns whether a call was held meanwhile. The program may then have seemed to wait.
    bool holds_call_during(const std::function<void()>& look);
    void add_to(Storage& storage);
    /// Says in `report` what the stand-ins have refused so far.
    void add_refusal(Report& report);
    /// Says in `report` what was refused, and writes what was named to `paths` unless that is -1.
    void end_run(Report& report, int paths);

private:
    [[noreturn]] void serve();
    void answer(HeldCall& call);
    /// Notes one of the files that a call names. Returns false if the call is to be refused.
    bool admit(const HeldCall& call, const PathCall& row);

    const Setup& setup_;
    std::binary_semaphore has_listener_{0};
    Descriptor listener_;
    bool stays_awake_ = false;  ///< This halves the cost of a call where the two cannot take turns on one core.

    std::mutex mutex_;  ///< This guards the rest.
    std::optional<StandIns> stand_ins_;
    PathLog log_;
    Order order_;
    std::string unwritten_;
    std::size_t calls_ = 0;
    bool was_interrupted_ = false;
};

}  // namespace judge::launcher
