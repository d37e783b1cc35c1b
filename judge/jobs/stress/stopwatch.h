#pragma once

#include <utility>

#include "base/units.h"

namespace judge {

/// Measures how much of a time budget is spent. A pause (Ctrl-Z) spends none.
class Stopwatch {
public:
    /// Both functions take the present count of ProgramRunner::pauses().
    explicit Stopwatch(int pauses) : pauses_(pauses) {}

    /// The time since the last reading counts only if there was no pause in it.
    Duration read(int pauses) {
        const Duration lap = since(std::exchange(last_reading_, Clock::now()));
        if (pauses <= pauses_) return spent_ += lap;
        pauses_ = pauses;
        return spent_;
    }

private:
    int pauses_;
    Clock::time_point last_reading_ = Clock::now();
    Duration spent_{};
};

}  // namespace judge
