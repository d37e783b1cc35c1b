#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <cstddef>
#include <vector>

#include "base/units.h"
#include "sandbox/launcher/storage.h"

namespace judge::launcher {

/// One look at the processes of a program.
struct Sample {
    std::vector<pid_t> processes;
    std::size_t tasks = 0;  ///< This counts processes and threads. Counting stops just past kMostTasks.
    Duration cpu{};
    Bytes largest{};  ///< This is the resident size of the largest process.
    Bytes at_most{};  ///< This sums all resident sizes and shared memory, so total_size() cannot exceed it.
    bool runnable = false;
    bool on_timer = false;  ///< Some thread is in sleep().
    bool may_read = false;  ///< Some thread waits for something other than a lock or a child.
};

/// Reads a clock of CPU time. One that is gone shows 0.
Duration time_on(clockid_t clock);

/// Lists the children of a process that has one thread.
std::vector<pid_t> children_of(pid_t process);

/// Samples these processes and all their descendants. Adds to `storage` what they hold open.
Sample sample_descendants(std::vector<pid_t> roots, Storage& storage);

/// Returns the memory of all the processes, with a page that several share counted once. The kernel visits every page
/// for this, which takes milliseconds for a compiler.
Bytes total_size(const Sample& sample, const Storage& storage);

/// What the children that have been waited for used.
struct Usage {
    Duration cpu{};
    Bytes peak{};

    void add(const rusage& used);
};

/// Kills and reaps all that descends from this process, which must be a subreaper or PID 1.
Usage end_descendants();

}  // namespace judge::launcher
