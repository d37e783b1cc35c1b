#include "sandbox/launcher/process_tree.h"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <string>
#include <vector>

#include "sandbox/launcher/proc_files.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {
namespace {

/// A stat file, with fields numbered as in proc(5).
class Stat {
public:
    explicit Stat(const std::string& folder) {
        const std::string text = read_proc(folder + "/stat");
        const std::size_t name_end = text.rfind(") ");  // The name may hold anything.
        if (name_end == std::string::npos) return;
        state_ = text[name_end + 2];
        const char* at = text.c_str() + name_end + 3;
        for (std::size_t field = 4; field < fields_.size(); ++field) {
            char* next = nullptr;
            fields_[field] = std::strtoull(at, &next, 10);
            at = next;
        }
    }

    /// Whether it is running, queueing for a core, waiting for a disk, or on its way out.
    bool runnable() const { return state_ == 'R' || state_ == 'D' || state_ == 'X'; }
    pid_t parent() const { return static_cast<pid_t>(fields_[4]); }
    Bytes resident() const { return {fields_[24] * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE))}; }

    /// Returns the CPU time of the process and of the children it has waited for. Its clock is finer than the file,
    /// which counts hundredths of a second, but is gone once the process is.
    Duration cpu(pid_t process) const {
        clockid_t clock{};
        const Duration exact = clock_getcpuclockid(process, &clock) == 0 ? time_on(clock) : Duration();
        return std::max(exact, in_ticks(fields_[14] + fields_[15])) + in_ticks(fields_[16] + fields_[17]);
    }

private:
    static Duration in_ticks(std::uint64_t ticks) {
        return Duration(static_cast<long>(ticks) * 1'000'000 / sysconf(_SC_CLK_TCK));
    }

    char state_ = 'X';
    std::array<std::uint64_t, 25> fields_{};
};

void add_children(pid_t process, const std::vector<pid_t>& threads, std::vector<pid_t>& children) {
    static const bool kernel_lists_children = access("/proc/thread-self/children", R_OK) == 0;
    if (!kernel_lists_children) {
        for (const pid_t other : numbered_entries("/proc")) {
            if (Stat(proc_folder(other)).parent() == process) children.push_back(other);
        }
        return;
    }
    for (const pid_t thread : threads) {
        const std::string list = read_proc(proc_folder(process) + "/task/" + std::to_string(thread) + "/children");
        // Each number ends in a space, so one that was cut off is left out.
        for (std::size_t at = 0, end = 0; (end = list.find(' ', at)) != std::string::npos; at = end + 1) {
            children.push_back(static_cast<pid_t>(std::strtol(&list[at], nullptr, 10)));
        }
    }
}

void add_blocked_thread(const std::string& task, Sample& sample) {
    const std::string call = read_proc(task + "/syscall");
    const auto is_in = [&](int number) { return call.starts_with(std::to_string(number) + ' '); };
    sample.on_timer = sample.on_timer || is_in(SYS_clock_nanosleep) || is_in(SYS_nanosleep);
    sample.may_read = sample.may_read || !(is_in(SYS_futex) || is_in(SYS_wait4) || is_in(SYS_waitid));
}

Bytes proportional_size(pid_t process) {
    const std::string rollup = read_proc(proc_folder(process) + "/smaps_rollup");
    const std::size_t at = rollup.find("\nPss:");
    return at == std::string::npos ? Bytes() : kibibytes(std::strtoull(&rollup[at + 5], nullptr, 10));
}

bool shares_much(const Storage& storage) {
    return storage.in_memory >= mebibytes(1);
}

}  // namespace

Duration time_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

std::vector<pid_t> children_of(pid_t process) {
    std::vector<pid_t> children;
    add_children(process, {process}, children);
    return children;
}

Sample sample_descendants(std::vector<pid_t> roots, Storage& storage) {
    Sample sample{.processes = std::move(roots)};
    std::vector<pid_t>& processes = sample.processes;
    for (std::size_t i = 0; i < processes.size(); ++i) {
        const pid_t process = processes[i];
        const std::string folder = proc_folder(process);
        const std::vector<pid_t> threads = numbered_entries(folder + "/task");
        sample.tasks += threads.size();
        if (const std::size_t known = sample.tasks + (processes.size() - i - 1); known > kMostTasks) {
            sample.tasks = known;
            processes.clear();
            return sample;
        }
        const Stat stat(folder);
        sample.cpu += stat.cpu(process);
        sample.largest = std::max(sample.largest, stat.resident());
        sample.at_most.count += stat.resident().count;
        sample.runnable = sample.runnable || stat.runnable();
        for (const pid_t thread : threads) {
            if (sample.runnable) break;
            const std::string task = folder + "/task/" + std::to_string(thread);
            sample.runnable = Stat(task).runnable();
            add_blocked_thread(task, sample);
        }
        storage.add_open_files(process);
        add_children(process, threads, processes);
    }
    if (shares_much(storage)) sample.at_most.count += storage.in_memory.count;
    return sample;
}

Bytes total_size(const Sample& sample, const Storage& storage) {
    Bytes total = shares_much(storage) ? storage.in_memory : Bytes();
    for (const pid_t process : sample.processes)
        total.count += (shares_much(storage) ? storage.resident_besides(process) : proportional_size(process)).count;
    return std::max(total, sample.largest);
}

void Usage::add(const rusage& used) {
    for (const timeval& time : {used.ru_utime, used.ru_stime}) {
        cpu += std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
    }
    peak = std::max(peak, kibibytes(static_cast<std::uint64_t>(used.ru_maxrss)));
}

Usage end_descendants() {
    Usage usage;
    for (;;) {
        rusage used{};
        pid_t reaped = wait4(-1, nullptr, WNOHANG | __WALL, &used);
        if (reaped == 0) {
            // A child's id is not reused before it is reaped here, so these signals cannot stray. Its own children
            // become ours as it dies, and are next.
            const std::vector<pid_t> children = children_of(getpid());
            for (const pid_t child : children) {
                if (const pid_t group = getpgid(child); group > 1 && group != getpgrp()) kill(-group, SIGKILL);
                kill(child, SIGKILL);
            }
            // Anywhere but in PID 1 of its own namespace, this would kill all that the user owns.
            if (getpid() == 1) kill(-1, SIGKILL);
            reaped = wait4(-1, nullptr, __WALL | (children.empty() ? WNOHANG : 0), &used);
        }
        if (reaped < 0 && errno != EINTR) return usage;
        usage.add(used);
    }
}

}  // namespace judge::launcher
