#include "sandbox/launcher/spawn.h"

#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "sandbox/launcher/file_rules.h"
#include "sandbox/launcher/namespaces.h"
#include "sandbox/launcher/proc_files.h"

namespace judge::launcher {
namespace {

struct Child {
    const Spawn& request;
    rlim_t stack;
    int error = 0;
};

/// The C library reserves a stack as large as the limit for every new thread, and a small one if there is no limit.
/// So the limit must be one that the kernel grants many times over. Without one, the memory limit still holds.
rlim_t stack_limit(Bytes wanted) {
    static const rlim_t granted = [] {
        constexpr rlim_t kThreads = 64;
        if (read_proc("/proc/sys/vm/overcommit_memory").starts_with('2')) return rlim_t{0};
        rlim_t size = RLIM_INFINITY;
        for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
            if (rlimit limits{}; getrlimit(resource, &limits) == 0) size = std::min(size, limits.rlim_cur / kThreads);
        }
        return size;
    }();
    const rlim_t size = std::min(wanted, largest_stack()).count;
    return size <= granted ? size : RLIM_INFINITY;
}

bool limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limits{};
    if (getrlimit(resource, &limits) != 0) return false;
    limits.rlim_cur = std::min(value, limits.rlim_max);
    return setrlimit(resource, &limits) == 0;
}

/// Runs in the launcher's memory until exec, so it only makes system calls.
///
/// There is no RLIMIT_AS, which would turn MLE into a crash and break the JVM and sanitizers, and no RLIMIT_CPU,
/// which counts whole seconds and makes the program's own clock() coarse.
int become_program(void* argument) {
    Child& child = *static_cast<Child*>(argument);
    const Spawn& request = child.request;
    if (request.order.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
    if (request.launcher_may_mount) drop_capabilities(false);
    sigset_t none;
    sigemptyset(&none);
    const auto connect_streams = [&] {
        return dup2(request.streams[0], 0) == 0 && dup2(request.streams[1], 1) == 1 && dup2(request.streams[2], 2) == 2;
    };
    const auto lead_own_group = [] { return setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0; };
    const auto set_limits = [&] {
        return limit(RLIMIT_STACK, child.stack) && limit(RLIMIT_FSIZE, largest_file(request.order).count);
    };
    const auto unblock_signals = [&] { return sigprocmask(SIG_SETMASK, &none, nullptr) == 0; };
    const auto confine = [&] { return request.ruleset < 0 || enforce(request.ruleset); };
    if (connect_streams() && chdir(request.folder) == 0 && lead_own_group() && set_limits() && unblock_signals() &&
        confine())
        execve(request.arguments[0], request.arguments, request.environment);
    child.error = errno;
    _exit(127);
}

}  // namespace

pid_t spawn(const Spawn& request) {
    alignas(16) std::array<char, 1 << 15> stack;
    Child child{request, stack_limit(request.order.stack)};
    const pid_t id = clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &child);
    if (id < 0 || child.error == 0) return id;
    waitpid(id, nullptr, 0);
    errno = child.error;
    return -1;
}

}  // namespace judge::launcher
