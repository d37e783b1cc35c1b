#include "benchmark/race.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "sandbox/process/launch.h"

namespace judge {

void race(benchmark::State& state, const std::vector<Contestant>& contestants) {
    std::vector<std::vector<double>> seconds(contestants.size());
    for (const Contestant& contestant : contestants) {
        if (contestant.most_turns <= 3) continue;
        contestant.before();
        contestant.work();
    }
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < contestants.size(); ++i) {
            if (seconds[i].size() == contestants[i].most_turns) continue;
            contestants[i].before();
            const Clock::time_point start = Clock::now();
            contestants[i].work();
            seconds[i].push_back(to_seconds(since(start)));
        }
        state.SetIterationTime(seconds.front().back());
    }
    std::string label;
    double first = 0;
    for (std::size_t i = 0; i < contestants.size(); ++i) {
        std::ranges::sort(seconds[i]);
        const double median = seconds[i][seconds[i].size() / 2];
        label += fmt::format("{}{} {:.1f} ms", i == 0 ? "" : "; ", contestants[i].name, median * 1000);
        if (i == 0) first = median;
        if (i > 0)
            label += first > median / 2 ? fmt::format(" (we take {:.2f}x)", first / median)
                                        : fmt::format(" (we are {:.1f}x faster)", median / first);
    }
    state.SetLabel(label);
}

pid_t spawn(const Arguments& arguments, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const auto& [stream, given] : {std::pair(0, input), {1, output}, {2, -1}}) {
        if (given < 0) posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        if (given >= 0) posix_spawn_file_actions_adddup2(&actions, given, stream);
    }
    const std::vector<char*> pointers = pointers_to(arguments);
    pid_t process = -1;
    errno = posix_spawnp(&process, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (process < 0) throw_errno("cannot start {}", arguments.front());
    return process;
}

Bytes reap(pid_t process, std::optional<int> status) {
    int ending = 0;
    rusage usage{};
    wait4(process, &ending, 0, &usage);
    if (status && ending != W_EXITCODE(*status, 0)) throw Error("a contestant did not exit with status {}", *status);
    return kibibytes(static_cast<std::uint64_t>(usage.ru_maxrss));
}

Bytes run_to_end(const Arguments& arguments, std::optional<int> status, const fs::path& input) {
    const Descriptor file(open(input.c_str(), O_RDONLY | O_CLOEXEC));
    return reap(spawn(arguments, file.get(), -1), status);
}

}  // namespace judge
