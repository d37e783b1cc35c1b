#include "sandbox/process/ulimits.h"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <initializer_list>
#include <system_error>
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

bool says_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
    const std::string lower = to_lower(text);
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(lower, phrase); });
}

bool speaks_of_threads(std::string_view said) {
    return says_any(said, {"resource temporarily unavailable", "can't start new thread", "cannot fork",
                           "create native thread", "pthread_create", "uv_thread_create", "failed to spawn thread"});
}

/// Runtimes and sanitizers reserve far more address space than they ever use.
bool speaks_of_reserving(std::string_view said) {
    return says_any(said, {"could not reserve", "failed to reserve", "could not allocate", "failed to map segment",
                           "insufficient memory for the java", "fatal process oom", "fatal process out of memory",
                           "ulimit -v", "cannot allocate memory"});
}

bool speaks_of_allocating(std::string_view said) {
    return says_any(said, {"bad_alloc", "memoryerror", "out of memory", "memory exhausted", "allocation failed",
                           "memory allocation of"});
}

std::string ulimit_allows(char option, const std::string& amount) {
    return fmt::format("`ulimit -{}` allows only {} here", option, amount);
}

std::string memory_ulimit(std::string_view said, bool segfault, Bytes limit, const Ulimits& ulimits) {
    const bool by_data = ulimits.data && (!ulimits.address_space || ulimits.data < ulimits.address_space);
    const std::optional<Bytes> cap = by_data ? ulimits.data : ulimits.address_space;
    if (!cap) return {};
    // A growing array is there twice for a moment, with much of it untouched. C crashes on the null that it gets.
    const bool refused = speaks_of_reserving(said) || speaks_of_threads(said) ||
                         (cap->count < 2 * limit.count && speaks_of_allocating(said)) || (cap < limit && segfault);
    return refused ? ulimit_allows(by_data ? 'd' : 'v', describe(*cap) + " of virtual memory") : "";
}

std::string ulimit_spoken_of(std::string_view said, const Limits& limits, const Ulimits& ulimits) {
    if (ulimits.processes && speaks_of_threads(said))
        return ulimit_allows('u', fmt::format("{} processes and threads", *ulimits.processes));
    if (ulimits.open_files && says_any(said, {"too many open files", "error 24"}))
        return ulimit_allows('n', fmt::format("{} open files", *ulimits.open_files));
    if (ulimits.file_size && ulimits.file_size < limits.output && says_any(said, {"file too large", "file size limit"}))
        return ulimit_allows('f', "files of " + describe(*ulimits.file_size));
    return {};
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

std::string ulimit_in_the_way(const Outcome& outcome, const Limits& limits, const Ulimits& ulimits) {
    const auto killed_by = [&](int signal) { return outcome.ending == Ending::signalled && outcome.code == signal; };
    const auto is_near = [](auto used, auto cap) { return used >= cap / 10 * 9; };
    std::string said = outcome.error_start + outcome.error_output;
    if (outcome.ending == Ending::not_started) said = std::generic_category().message(outcome.code);
    if (outcome.ending == Ending::scratch_limit && outcome.code == SIGXFSZ) said = "file too large";

    const bool overflowed = killed_by(SIGSEGV) || contains(said, "has overflowed its stack") ||
                            contains(said, "AddressSanitizer: stack-overflow");
    if (overflowed && ulimits.stack && ulimits.stack < limits.memory &&
        is_near(outcome.memory.count, ulimits.stack->count))
        return ulimit_allows('s', describe(*ulimits.stack) + " of stack");
    if ((killed_by(SIGKILL) || killed_by(SIGXCPU)) && ulimits.cpu && ulimits.cpu <= limits.cpu &&
        is_near(outcome.cpu, *ulimits.cpu))
        return ulimit_allows('t', describe(*ulimits.cpu) + " of CPU time");
    if (std::string named = ulimit_spoken_of(said, limits, ulimits); !named.empty()) return named;
    return memory_ulimit(said, killed_by(SIGSEGV), limits.memory, ulimits);
}

std::string ulimit_behind(std::string_view message) {
    Outcome outcome;
    outcome.error_output = message;
    const Bytes any_size = mebibytes(kMostMebibytes);
    return ulimit_in_the_way(outcome, {.memory = any_size, .output = any_size}, ulimits_in_force());
}

}  // namespace judge
