#pragma once

#include <sys/types.h>

#include <array>

#include "launcher/protocol.h"

namespace judge::launcher {

struct Spawn {
    const Order& order;
    char* const* arguments;
    char* const* environment;
    std::array<int, 3> streams;
    const char* folder;
    int ruleset;  ///< -1 for none.
    bool launcher_may_mount;
};

/// Starts a program in a process group of its own. Returns its id, or -1 with errno set.
pid_t spawn(const Spawn& request);

}  // namespace judge::launcher
