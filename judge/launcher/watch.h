#pragma once

#include <sys/types.h>

#include "launcher/process_tree.h"
#include "launcher/protocol.h"

namespace judge::launcher {

/// Measures one run: what it has used so far, and whether that is too much.
class Watch {
public:
    Watch(const Order& order, const char* scratch) : order_(order), scratch_(scratch) {}

    const Report& report() const { return report_; }
    bool running() const { return report_.ending == Ending::none; }
    Duration until_next_look() const;

    /// Samples the program, and records an ending if it is past a limit.
    void look();
    /// Collects the children that have ended, and records an ending if `program` is among them.
    void reap(pid_t program);
    /// The first ending stands.
    void end(Ending ending, int code = 0);
    /// Kills whatever is left, and completes the report.
    void finish();

private:
    bool scratch_is_overfull();

    const Order& order_;
    const char* scratch_;
    Clock::time_point start_ = Clock::now();
    Report report_;
    Usage reaped_;
    Sample previous_;
};

}  // namespace judge::launcher
