#include "sandbox/process/ulimits.h"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <limits>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

template <typename Value>
std::optional<Value> hard_limit(decltype(RLIMIT_AS) resource, rlim_t harmless = RLIM_INFINITY) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_max >= harmless) return std::nullopt;
    return Value{static_cast<std::uint64_t>(limit.rlim_max)};
}

std::string ulimit_allows(char option, const std::string& amount) {
    return fmt::format("`ulimit -{}` allows only {} here", option, amount);
}

bool was_killed_by(const Outcome& outcome, int signal) {
    return outcome.ending == Ending::signalled && outcome.code == signal;
}

bool has_reached_stack_cap(const Outcome& outcome, Bytes cap, Runtime runtime) {
    // Rust aborts when its stack overflows, and a sanitizer reports that and exits.
    const bool may_have_overflowed =
        was_killed_by(outcome, SIGSEGV) || was_killed_by(outcome, SIGABRT) || runtime == Runtime::sanitized;
    return may_have_overflowed && outcome.memory.count >= cap.count / 10 * 9;
}

bool has_reached_cpu_cap(const Outcome& outcome, Duration cap) {
    return (was_killed_by(outcome, SIGKILL) || was_killed_by(outcome, SIGXCPU)) && outcome.cpu >= cap / 10 * 9;
}

bool has_reached_file_cap(const Outcome& outcome, Bytes cap) {
    // A program that ignores the signal, as Python does, leaves a file of that size behind.
    return (outcome.ending == Ending::scratch_limit && outcome.code == SIGXFSZ) || outcome.in_files >= cap;
}

/// Returns how much virtual memory a program within the memory limit may need.
Bytes virtual_memory_needed(const Outcome& outcome, Bytes limit, Runtime runtime) {
    if (runtime != Runtime::plain) return {std::numeric_limits<std::uint64_t>::max()};
    // A growing array is there twice for a moment, with much of it untouched. C++ and Rust abort if that is refused.
    return was_killed_by(outcome, SIGABRT) ? Bytes{2 * limit.count} : limit;
}

}  // namespace

const Ulimits& ulimits_in_force() {
    static const Ulimits ulimits = [] {
        const std::optional<std::uint64_t> seconds = hard_limit<std::uint64_t>(RLIMIT_CPU);
        return Ulimits{.stack = hard_limit<Bytes>(RLIMIT_STACK),
                       .address_space = hard_limit<Bytes>(RLIMIT_AS),
                       .data = hard_limit<Bytes>(RLIMIT_DATA),
                       .file_size = hard_limit<Bytes>(RLIMIT_FSIZE),
                       .cpu = seconds ? std::optional(from_seconds(static_cast<double>(*seconds))) : std::nullopt,
                       .processes = hard_limit<std::uint64_t>(RLIMIT_NPROC, 8192),
                       .open_files = hard_limit<std::uint64_t>(RLIMIT_NOFILE, 1025)};
    }();
    return ulimits;
}

std::string describe(const Ulimits& ulimits) {
    std::string options;
    for (const auto& [option, size] : {std::pair('s', ulimits.stack), std::pair('v', ulimits.address_space),
                                       std::pair('d', ulimits.data), std::pair('f', ulimits.file_size)}) {
        if (size) options += fmt::format(" -{} {}", option, size->kib());
    }
    if (ulimits.cpu) options += fmt::format(" -t {}", to_seconds(*ulimits.cpu));
    if (ulimits.processes) options += fmt::format(" -u {}", *ulimits.processes);
    if (ulimits.open_files) options += fmt::format(" -n {}", *ulimits.open_files);
    return options.empty() ? options : "ulimit" + options;
}

void lift_soft_ulimits() {
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_CPU, RLIMIT_NPROC, RLIMIT_NOFILE}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) != 0) continue;
        // Some programs close every descriptor that they could have, and the hard limit may be a billion.
        const rlim_t enough = resource == RLIMIT_NOFILE ? 1 << 15 : RLIM_INFINITY;
        limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, enough));
        setrlimit(resource, &limit);
    }
}

std::string ulimit_in_the_way(const Outcome& outcome, const Limits& limits, const Ulimits& ulimits, Runtime runtime) {
    if (outcome.succeeded()) return {};
    const auto& [stack, address_space, data, file_size, cpu, processes, open_files] = ulimits;
    if (stack && stack < limits.memory && has_reached_stack_cap(outcome, *stack, runtime))
        return ulimit_allows('s', describe(*stack) + " of stack");
    if (cpu && cpu <= limits.cpu && has_reached_cpu_cap(outcome, *cpu))
        return ulimit_allows('t', describe(*cpu) + " of CPU time");
    if (file_size && file_size < limits.output && has_reached_file_cap(outcome, *file_size))
        return ulimit_allows('f', "files of " + describe(*file_size));

    // A refused allocation or thread leaves no trace in the measurements, so any crash may come from one.
    const bool has_crashed = outcome.ending == Ending::exited || outcome.ending == Ending::signalled;
    if (!has_crashed && outcome.ending != Ending::not_started) return {};
    const Bytes needed = virtual_memory_needed(outcome, limits.memory, runtime);
    for (const auto& [option, cap] : {std::pair('d', data), std::pair('v', address_space)}) {
        if (cap && cap < needed) return ulimit_allows(option, describe(*cap) + " of virtual memory");
    }
    if (processes && processes < launcher::kMostTasks)
        return ulimit_allows('u', fmt::format("{} processes and threads", *processes));
    return {};
}

}  // namespace judge
