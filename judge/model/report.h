#pragma once

#include <string>
#include <vector>

#include "model/result.h"

namespace judge {

/// One of several parts of a job, each of which can run on a machine of its own.
struct Shard {
    std::size_t index = 1;  ///< From 1.
    std::size_t count = 1;
    std::string job = {};  ///< A hash of what the whole job is, so that parts of different ones are never merged.

    bool fails_fast = false;

    /// Pieces of work are dealt out in turn.
    bool takes(std::size_t piece) const { return piece % count == index - 1; }
};

/// All that one command found.
struct Report {
    std::vector<RunResult> runs = {};
    std::vector<Verification> verifications = {};
    Shard shard = {};

    /// 0 if all is accepted or as expected, 2 for a judge error, else 1.
    int exit_status() const;
};

}  // namespace judge
