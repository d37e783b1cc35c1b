#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <utility>

#include "sandbox/launcher/process_tree.h"
#include "sandbox/launcher/protocol.h"
#include "sandbox/launcher/servers.h"
#include "sandbox/launcher/storage.h"
#include "sandbox/launcher/supervisor.h"

namespace judge::launcher {

/// Measures one run: what it has used so far, and whether that is too much.
class Watch {
public:
    /// `add_storage` counts what the program keeps elsewhere than in `scratch`.
    Watch(const Order& order, const char* scratch, Servers& servers, Supervisor& supervisor,
          std::function<void(Storage&)> add_storage)
        : order_(order),
          scratch_(scratch),
          servers_(servers),
          supervisor_(supervisor),
          add_storage_(std::move(add_storage)) {}

    const Report& report() const { return report_; }
    bool running() const { return report_.ending == Ending::none; }
    Duration until_next_look() const;

    /// Leaves out time that the program's process had used before this run.
    void leave_out(Duration cpu) { in_earlier_laps_ += cpu; }
    /// Samples the program, and records an ending if it is past a limit.
    void look();
    /// Counts time from 0 again, towards these limits. The peak of memory stays.
    void start_lap(Duration cpu, Duration wall);
    /// Collects the children that have ended, and records an ending if `program` is among them.
    void reap(pid_t program);
    /// Records how a served run ended. Call it once the server's socket is readable.
    void take_served_end();
    /// Records an ending, unless there is one already.
    void end(Ending ending, int code = 0);
    /// Kills whatever is left, and completes the report.
    void finish();

private:
    void end_by_status(int status);
    /// Returns the memory of all processes, or an upper bound if that is no new peak. Returns nothing if measuring can
    /// wait for a later look.
    std::optional<Bytes> measure_total(const Sample& sample, const Storage& storage);
    Storage measure_storage();
    bool is_overfull(const Storage& storage) const;

    Order order_;
    const char* scratch_;
    Servers& servers_;
    Supervisor& supervisor_;
    std::function<void(Storage&)> add_storage_;
    Clock::time_point start_ = Clock::now();
    Report report_;
    Usage reaped_;
    Duration in_earlier_laps_{};  ///< This much CPU time no longer counts.
    Duration stalled_{};
    Duration previous_cpu_{};
    Bytes previous_total_{};
    Duration spent_on_totals_{};
};

}  // namespace judge::launcher
