#pragma once

#include <algorithm>

#include "base/units.h"

namespace judge {

struct Limits {
    Duration cpu = std::chrono::seconds(2);  ///< Over all threads and processes.
    Bytes memory = mebibytes(1024);          ///< Resident.
    Bytes output = mebibytes(256);           ///< For stdout, and again for the files in the scratch folder.

    /// Ends a program that sleeps or waits. Time spent queueing for a core does not count.
    Duration wall() const { return cpu + std::min<Duration>(cpu, std::chrono::seconds(5)) + std::chrono::seconds(1); }
};

// The ranges that settings and options may ask for.
constexpr double kLeastSeconds = 0.001;
constexpr double kMostSeconds = 86'400;
constexpr double kMostMebibytes = 1 << 20;

/// A problem may raise these, but not lower them.
constexpr Limits kCompileLimits{.cpu = std::chrono::seconds(60), .memory = mebibytes(2048), .output = mebibytes(1024)};

}  // namespace judge
