#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <cstddef>

#include "base/units.h"
#include "launcher/storage.h"

namespace judge::launcher {

/// One look at all that descends from this process.
struct Sample {
    std::size_t processes = 0;
    std::size_t tasks = 0;  ///< Processes and threads. Counting stops just past kMostTasks.
    Duration cpu{};
    Bytes largest{};  ///< The resident size of the largest process,
    Bytes total{};    ///< and of all, with a page that several share counted once, and with shared memory.
    bool runnable = false;
    bool on_timer = false;  ///< Some thread is in sleep().
    bool may_read = false;  ///< Some thread waits for other than a lock or a child.
};

/// Adds to `storage` what they hold open.
Sample sample_descendants(Storage& storage);

/// What the children that have been waited for used.
struct Usage {
    Duration cpu{};
    Bytes peak{};

    void add(const rusage& used);
};

/// Kills and reaps all that descends from this process, which must be a subreaper or PID 1.
Usage end_descendants();

}  // namespace judge::launcher
