#pragma once

#include <functional>
#include <optional>

#include <benchmark/benchmark.h>

#include "base/files.h"
#include "base/text.h"
#include "base/units.h"

namespace judge {

using Arguments = Strings;

/// One way to do a row's work.
struct Contestant {
    std::string name;
    std::function<void()> work;
    std::size_t most_turns = 1000;         ///< For one that is far slower than the rest.
    std::function<void()> before = [] {};  ///< This is done before each turn, and is not timed.
};

/// Gives each a turn in every iteration, after one that warms the caches, so that all meet the same noise.
/// Reports each one's median in milliseconds, and how many times as long as each of the others the first one takes.
void race(benchmark::State& state, const std::vector<Contestant>& contestants);

/// Starts a program without a shell. A stream of -1 is /dev/null, and so is stderr.
pid_t spawn(const Arguments& arguments, int input, int output);

/// Waits for a process, and returns its peak resident size. It is an Error if it ends with another status.
Bytes reap(pid_t process, std::optional<int> status = 0);

/// Both at once, with stdin from a file.
Bytes run_to_end(const Arguments& arguments, std::optional<int> status = 0, const fs::path& input = "/dev/null");

}  // namespace judge
