// The launcher starts programs for the harness, one at a time, and measures and ends them.
//
//     harness --spawns--> keeper --clones--> runner --vforks--> program, and whatever that starts
//
// It is a small executable of its own because a child's ru_maxrss starts at its parent's size, and because
// namespaces and a seccomp filter are then set up once rather than for every run.
//
// The runner talks to the harness. With full containment it is PID 1 of new pid, net, mount and ipc namespaces, and
// otherwise a child subreaper, so every orphan comes back to it. The keeper only waits for the runner, and then
// removes the scratch folder, which the runner's own filter would hinder. Both live in a session of their own, where
// signals to the harness's group do not reach them: they end when the socket closes, however the harness ended.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cerrno>
#include <cstdio>
#include <span>
#include <string_view>
#include <utility>

#include "base/folder_removal.h"
#include "sandbox/launcher/file_rules.h"
#include "sandbox/launcher/meter.h"
#include "sandbox/launcher/namespaces.h"
#include "sandbox/launcher/on_fifos.h"
#include "sandbox/launcher/process_tree.h"
#include "sandbox/launcher/protocol.h"
#include "sandbox/launcher/runner.h"
#include "sandbox/launcher/supervisor.h"
#include "sandbox/launcher/syscall_filter.h"

namespace judge::launcher {
namespace {

/// Reads TIER, ROLE and the folders.
Setup setup_from(std::span<char* const> arguments) {
    const std::string_view tier = arguments[0];
    const std::string_view role = arguments[1];
    return {.tries_namespaces = tier == kTierFull,
            .is_contained = tier != kTierOff,
            .builds = role == kRoleBuild || role == kRoleWatchedBuild,
            .reports_paths = role == kRoleWatched || role == kRoleWatchedBuild,
            .own_folders = {arguments.begin() + 2, arguments.end()}};
}

[[noreturn]] void become_runner(const Setup& setup, Greeting greeting) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (setup.is_contained) {
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        drop_capabilities(greeting.read_only_mounts);
        greeting.landlock_abi = landlock_abi();
    }
    Supervisor supervisor(setup);
    if (setup.is_contained || setup.reports_paths) {
        if (Descriptor listener = load_syscall_filter(greeting, setup, supervisor.start_thread()))
            supervisor.attend(std::move(listener), greeting);
    }
    send(kSocket, &greeting, sizeof greeting, MSG_NOSIGNAL);
    _exit(serve(setup, greeting, supervisor) ? 0 : 1);
}

/// Returns whether the last program succeeded.
bool keep(const Setup& setup) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    Greeting greeting;
    pid_t runner = setup.tries_namespaces ? fork_into_namespaces(setup.own_folders, greeting) : -1;
    if (runner < 0) runner = fork();
    if (runner == 0) become_runner(setup, greeting);
    int status = 1;
    while (runner > 0 && waitpid(runner, &status, 0) < 0 && errno == EINTR) {
    }
    end_descendants();  // There are some only if the runner was killed.
    return status == 0;
}

void keep_in_background(const char* lock_file, const char* destination, Setup setup) {
    const Descriptor lock(open(lock_file, O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
    const pid_t detached = lock && flock(lock.get(), LOCK_EX | LOCK_NB) == 0 ? fork() : -1;
    if (detached > 0) return;
    if (detached == 0) {
        setpriority(PRIO_PROCESS, 0, 10);
        setup.is_detached = true;
        if (keep(setup) && std::rename(setup.scratch(), destination) == 0) return;
        mkdir(destination, 0700);
    }
    remove_folder(setup.scratch());
}

}  // namespace
}  // namespace judge::launcher

int main(int argc, char** argv) {
    using namespace judge::launcher;
    if (std::string_view(argv[0]).ends_with(kMeterLink)) return run_metered(argv[0]);
    if (argc > 2 && std::string_view(argv[1]) == kTool) return run_tool({argv + 2, argv + argc});
    if (argc > 4 && std::string_view(argv[1]) == kOnFifos) return run_on_fifos(argv + 2);
    if (argc < 4) {
        (void)std::fputs("judge-launcher is started by judge, and is of no use alone\n", stderr);
        return 2;
    }
    if (argc > 6 && std::string_view(argv[1]) == kBackground) {
        keep_in_background(argv[2], argv[3], setup_from({argv + 4, argv + argc}));
        return 0;
    }
    const Setup setup = setup_from({argv + 1, argv + argc});
    keep(setup);
    return judge::remove_folder(setup.scratch()) ? 0 : 1;
}
