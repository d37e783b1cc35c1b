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
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cerrno>
#include <cstdio>
#include <string_view>
#include <utility>

#include "base/folder_removal.h"
#include "sandbox/launcher/background.h"
#include "sandbox/launcher/file_rules.h"
#include "sandbox/launcher/meter.h"
#include "sandbox/launcher/namespaces.h"
#include "sandbox/launcher/process_tree.h"
#include "sandbox/launcher/protocol.h"
#include "sandbox/launcher/runner.h"
#include "sandbox/launcher/syscall_filter.h"

namespace judge::launcher {
namespace {

struct Setup {
    bool contained;
    bool builds;
    const char* scratch;
};

[[noreturn]] void become_runner(const Setup& setup, Greeting greeting) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    Descriptor held_calls;
    if (setup.contained) {
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        drop_capabilities(greeting.read_only_mounts);
        greeting.landlock_abi = landlock_abi();
        held_calls = load_syscall_filter(greeting, setup.builds);
    }
    send(kSocket, &greeting, sizeof greeting, MSG_NOSIGNAL);
    serve(setup.scratch, greeting, std::move(held_calls));
    _exit(0);
}

void wait_for(pid_t child) {
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
}

/// Returns false, with the reason in `greeting`, if any step of the set-up was refused; no program has run by then.
bool serve_in_namespaces(const Setup& setup, Greeting& greeting) {
    const pid_t runner = fork_into_namespaces(setup.scratch, greeting);
    if (runner == 0) become_runner(setup, greeting);
    if (runner > 0) wait_for(runner);
    return runner > 0;
}

int keep(std::string_view tier, const Setup& setup) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    Greeting greeting;
    if (tier != kTierFull || !serve_in_namespaces(setup, greeting)) {
        const pid_t runner = fork();
        if (runner == 0) become_runner(setup, greeting);
        if (runner > 0) wait_for(runner);
    }
    end_descendants();  // There are some only if the runner was killed.
    return remove_folder(setup.scratch) ? 0 : 1;
}

}  // namespace
}  // namespace judge::launcher

int main(int argc, char** argv) {
    using namespace judge::launcher;
    if (std::string_view(argv[0]).ends_with(kMeterLink)) return run_metered(argv[0]);
    if (argc > 2 && std::string_view(argv[1]) == kTool) return run_tool({argv + 2, argv + argc});
    if (argc > 1 && std::string_view(argv[1]) == kBackground) return run_in_background({argv + 2, argv + argc});
    if (argc != 4) {
        (void)std::fputs("judge-launcher is started by judge, and is of no use alone\n", stderr);
        return 2;
    }
    const std::string_view tier = argv[1];
    return keep(tier,
                {.contained = tier != kTierOff, .builds = std::string_view(argv[2]) == kRoleBuild, .scratch = argv[3]});
}
