#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/limits.h"
#include "sandbox/process/command.h"

namespace judge {

/// The hard limits that the harness was started under, which it cannot lift. A member is empty if there is no such
/// limit, or if it is too high to matter.
struct Ulimits {
    std::optional<Bytes> stack = {};
    std::optional<Bytes> address_space = {};
    std::optional<Bytes> data = {};
    std::optional<Bytes> file_size = {};
    std::optional<Duration> cpu = {};
    std::optional<std::uint64_t> processes = {};
    std::optional<std::uint64_t> open_files = {};
};

const Ulimits& ulimits_in_force();

/// Writes them as a shell would set them: "ulimit -s 8192 -u 50". The text is empty if there are none.
std::string describe(const Ulimits& ulimits);

/// Raises the soft limits to the hard ones, for the harness and all that it starts.
void lift_soft_ulimits();

/// Names a ulimit that is below the run's own `limits` and can have caused its crash, or returns an empty text. This
/// goes by how the run ended and what it used, and never by what it printed.
std::string ulimit_in_the_way(const Outcome& outcome, const Limits& limits, const Ulimits& ulimits, Runtime runtime);

}  // namespace judge
