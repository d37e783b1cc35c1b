// What the runner and a server say to each other; see servers.h. The server finds the socket as its stdout.
//
//     runner:  the working folder and the arguments from the program's name on, each ending in NUL, with the three
//              streams, and with the ruleset for a server that forks
//     server:  (when the run has ended) ServerReply
//
// A server that cannot run the program ends without reading the order.
#pragma once

#include <cstddef>
#include <cstdint>

namespace judge::launcher {

constexpr std::size_t kLargestOrder = 1 << 17;

/// The figures are those of the process that the run took place in, since that started.
struct ServerReply {
    std::int64_t wait_status;
    std::int64_t cpu_microseconds;
    std::int64_t peak_kibibytes;
};

}  // namespace judge::launcher
