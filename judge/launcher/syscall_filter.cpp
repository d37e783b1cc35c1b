#include "launcher/syscall_filter.h"

#include <unistd.h>

#include <cerrno>
#include <initializer_list>
#include <memory>

#include <seccomp.h>

namespace judge::launcher {

bool load_syscall_filter(bool may_change_attributes) {
    const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    if (!filter) return false;
    // Some kernels would otherwise turn on a Spectre mitigation, and the programs being timed would slow down.
    seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_SSB, 1);
#ifdef __x86_64__
    seccomp_arch_add(filter.get(), SCMP_ARCH_X86);
#endif
    const auto refuse = [&](int error, std::initializer_list<int> calls) {
        for (const int call : calls)
            seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(static_cast<unsigned>(error)), call, 0);
    };
    // No sockets of any family: a Unix socket's path leads out of a network namespace.
    refuse(EACCES, {SCMP_SYS(socket)});
    // io_uring would bypass this filter, and System V objects and message queues would outlive the run.
    refuse(ENOSYS, {SCMP_SYS(io_uring_setup), SCMP_SYS(shmget), SCMP_SYS(semget), SCMP_SYS(msgget), SCMP_SYS(mq_open)});
    // Landlock covers truncate() only since its third version, and a file's attributes not at all.
    refuse(EACCES, {SCMP_SYS(truncate), SCMP_SYS(truncate64)});
    if (!may_change_attributes) {
        refuse(EPERM, {SCMP_SYS(chmod), SCMP_SYS(fchmod), SCMP_SYS(fchmodat), SCMP_SYS(chown), SCMP_SYS(fchown),
                       SCMP_SYS(lchown), SCMP_SYS(fchownat), SCMP_SYS(utime), SCMP_SYS(utimes), SCMP_SYS(futimesat),
                       SCMP_SYS(utimensat), SCMP_SYS(setxattr), SCMP_SYS(lsetxattr), SCMP_SYS(fsetxattr),
                       SCMP_SYS(removexattr), SCMP_SYS(lremovexattr), SCMP_SYS(fremovexattr)});
    }
    // kill(-1, ...) is what kill(fork(), ...) becomes when the fork fails. Outside a pid namespace it would reach
    // every process of the user's.
    if (getpid() != 1) {
        const scmp_arg_cmp everyone{.arg = 0, .op = SCMP_CMP_MASKED_EQ, .datum_a = 0xFFFFFFFF, .datum_b = 0xFFFFFFFF};
        seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(EPERM), SCMP_SYS(kill), 1, &everyone);
    }
    return seccomp_load(filter.get()) == 0;
}

}  // namespace judge::launcher
