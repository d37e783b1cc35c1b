#pragma once

#include <sys/types.h>

#include <algorithm>
#include <array>

#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

struct Spawn {
    const Order& order;
    char* const* arguments;
    char* const* environment;
    std::array<int, 3> streams;
    const char* folder;
    int ruleset;  ///< This is -1 without Landlock.
    bool launcher_may_mount;
};

/// One byte past the limit may be written, which shows that a program tried, even one that ignores SIGXFSZ.
/// Shared memory is a file too, and may be as large as the memory limit.
inline Bytes largest_file(const Order& order) {
    return {std::max(order.scratch, order.memory).count + 1};
}

/// Starts a program in a process group of its own. Returns its id, or -1 with errno set.
pid_t spawn(const Spawn& request);

}  // namespace judge::launcher
