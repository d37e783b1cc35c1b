#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>

namespace judge {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;

constexpr double to_seconds(Duration time) {
    return std::chrono::duration<double>(time).count();
}

constexpr Duration from_seconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

inline Duration since(Clock::time_point start) {
    return std::chrono::duration_cast<Duration>(Clock::now() - start);
}

struct Bytes {
    std::uint64_t count = 0;

    constexpr std::uint64_t kib() const { return count >> 10; }
    constexpr std::uint64_t mib() const { return count >> 20; }
    auto operator<=>(const Bytes&) const = default;
};

constexpr Bytes kibibytes(std::uint64_t count) {
    return {count << 10};
}

constexpr Bytes mebibytes(double count) {
    return {static_cast<std::uint64_t>(count * (1 << 20))};
}

/// For people: "0.4 ms", "12 ms", "1.25 s".
std::string describe(Duration time);

/// For people: "12 bytes", "640 KiB", "1.4 MiB".
std::string describe(Bytes size);

}  // namespace judge
