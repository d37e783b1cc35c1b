#include "sandbox/launcher/syscall_filter.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <tuple>

#include <seccomp.h>

#include "sandbox/launcher/attribute_calls.h"
#include "sandbox/launcher/file_rules.h"
#include "sandbox/launcher/path_calls.h"
#include "sandbox/launcher/stand_ins.h"

namespace judge::launcher {
namespace {

using Filter = std::unique_ptr<void, void (*)(scmp_filter_ctx)>;

/// Holds if the argument has, of the bits in `mask`, just those in `value`.
scmp_arg_cmp has_bits(int argument, std::uint32_t mask, std::uint32_t value) {
    return {.arg = static_cast<unsigned>(argument), .op = SCMP_CMP_MASKED_EQ, .datum_a = mask, .datum_b = value};
}

void add_rule(const Filter& filter, std::uint32_t action, int call) {
    seccomp_rule_add(filter.get(), action, call, 0);
}

void add_rule(const Filter& filter, std::uint32_t action, int call, const scmp_arg_cmp& condition) {
    seccomp_rule_add_array(filter.get(), action, call, 1, &condition);
}

/// Holds the calls that write files, and those that read them too if they are to be reported.
void hold_path_calls(const Filter& filter, bool reports_paths) {
    for (const PathCall& call : kPathCalls) {
        const bool has_flags = call.flags != PathCall::kNone && call.number != kOpenat2;
        if (call.kind == PathCall::writes || (reports_paths && !(has_flags && call.kind == PathCall::looks))) {
            add_rule(filter, SCMP_ACT_NOTIFY, call.number);
        } else if (reports_paths) {
            // With this flag it is the C library's fstat(), which names no path.
            add_rule(filter, SCMP_ACT_NOTIFY, call.number, has_bits(call.flags, AT_EMPTY_PATH, 0));
        } else if (has_flags && call.kind == PathCall::opens) {
            for (std::uint32_t flag = 1; flag <= kWritingFlags; flag *= 2) {
                if ((flag & kWritingFlags) != 0)
                    add_rule(filter, SCMP_ACT_NOTIFY, call.number, has_bits(call.flags, flag, flag));
            }
            // This is how shm_open() opens a file to read it.
            add_rule(filter, SCMP_ACT_NOTIFY, call.number,
                     has_bits(call.flags, O_NOFOLLOW | O_DIRECTORY | O_PATH, O_NOFOLLOW));
        }
    }
}

void restrict_attributes(const Filter& filter, const Greeting& greeting, bool builds, bool supervised) {
    for (const AttributeCall& call : kAttributeCalls) {
        const bool truncates = call.number == SCMP_SYS(truncate) || call.number == SCMP_SYS(truncate64);
        if (supervised && !greeting.read_only_mounts) {
            add_rule(filter, SCMP_ACT_NOTIFY, call.number);
        } else if (!greeting.read_only_mounts) {
            if (!builds || truncates) add_rule(filter, SCMP_ACT_ERRNO(EPERM), call.number);
        } else if (call.descriptor != AttributeCall::kNone && call.number != SCMP_SYS(utimensat)) {
            // The input was opened outside, where its mount is not read-only. Its times are left open, because
            // touch(1) moves every file to that descriptor.
            add_rule(filter, SCMP_ACT_ERRNO(EPERM), call.number, has_bits(call.descriptor, ~0U, STDIN_FILENO));
        }
    }
}

void contain(const Filter& filter, const Greeting& greeting, bool builds, bool supervised) {
    // A Unix socket's path leads out of a network namespace, unless Landlock keeps it to the scratch folder.
    if (greeting.landlock_abi >= kFirstAbiWithSocketPaths) {
        add_rule(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), {.arg = 0, .op = SCMP_CMP_NE, .datum_a = AF_UNIX});
    } else {
        add_rule(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket));
    }
    // Message queues would outlive the run.
    add_rule(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(mq_open));
    for (const int call : kSystemVCalls) {
        if (!greeting.read_only_mounts) add_rule(filter, supervised ? SCMP_ACT_NOTIFY : SCMP_ACT_ERRNO(ENOSYS), call);
    }
    restrict_attributes(filter, greeting, builds, supervised);
    // kill(-1, ...) is what kill(fork(), ...) becomes when the fork fails. Outside a pid namespace it would reach
    // every process of the user's.
    if (getpid() != 1) add_rule(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(kill), has_bits(0, ~0U, ~0U));
}

Filter make_filter(std::uint32_t architecture, const Greeting& greeting, const Setup& setup, bool supervised) {
    Filter filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    if (!filter) return filter;
    const bool is_native = architecture == SCMP_ARCH_NATIVE;
    if (!is_native) {
        seccomp_arch_add(filter.get(), architecture);
        seccomp_arch_remove(filter.get(), SCMP_ARCH_NATIVE);
    }
    // Some kernels would otherwise turn on a Spectre mitigation, and the programs being timed would slow down.
    seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_SSB, 1);
    // io_uring would bypass this filter.
    add_rule(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(io_uring_setup));
    // The supervisor knows only the native calls, and takes any other as a sign that it is missing some.
    if (setup.is_contained) contain(filter, greeting, setup.builds, supervised && is_native);
    if (supervised && is_native) hold_path_calls(filter, setup.reports_paths);
    if (supervised && !is_native && setup.reports_paths) {
        for (const int call : {SCMP_SYS(open), SCMP_SYS(openat)}) add_rule(filter, SCMP_ACT_NOTIFY, call);
    }
    return filter;
}

/// Returns null if the kernel does not take the filter.
Filter load_filter(const Greeting& greeting, const Setup& setup, bool supervised) {
    Filter filter = make_filter(SCMP_ARCH_NATIVE, greeting, setup, supervised);
#ifdef __x86_64__
    // A merge frees its second filter.
    Filter for_32_bits = make_filter(SCMP_ARCH_X86, greeting, setup, supervised);
    if (filter && for_32_bits && seccomp_merge(filter.get(), for_32_bits.get()) == 0)
        std::ignore = for_32_bits.release();
#endif
    if (filter && seccomp_load(filter.get()) != 0) filter.reset();
    return filter;
}

}  // namespace

Descriptor load_syscall_filter(Greeting& greeting, const Setup& setup, bool has_supervisor) {
    // From this level on, a supervisor can let a call go ahead. It still fails if there is one further out.
    constexpr unsigned kLevelWithSupervisor = 6;
    if (has_supervisor && seccomp_api_get() >= kLevelWithSupervisor) {
        if (const Filter filter = load_filter(greeting, setup, true)) {
            greeting.seccomp = greeting.supervised = true;
            return Descriptor(seccomp_notify_fd(filter.get()));
        }
    }
    greeting.seccomp = load_filter(greeting, setup, false) != nullptr;
    return {};
}

}  // namespace judge::launcher
