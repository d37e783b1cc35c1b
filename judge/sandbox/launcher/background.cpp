#include "sandbox/launcher/background.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>

#include "base/descriptor.h"
#include "base/folder_removal.h"
#include "sandbox/launcher/process_tree.h"

namespace judge::launcher {
namespace {

bool succeeds_within(long seconds, const char* folder, char* const* command) {
    sigset_t endings;
    sigemptyset(&endings);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&endings, signal);
    sigprocmask(SIG_BLOCK, &endings, nullptr);
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    const pid_t child = fork();
    if (child == 0) {
        sigprocmask(SIG_UNBLOCK, &endings, nullptr);
        if (chdir(folder) == 0) execv(command[0], command);
        _exit(127);
    }
    const timespec patience{seconds, 0};
    int status = 0;
    const bool ended =
        child > 0 && sigtimedwait(&endings, nullptr, &patience) == SIGCHLD && waitpid(child, &status, WNOHANG) == child;
    end_descendants();
    return ended && status == 0;
}

}  // namespace

int run_in_background(std::span<char* const> arguments) {
    if (arguments.size() < 5) return 2;
    const char* const draft = arguments[2];
    const Descriptor lock(open(arguments[1], O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
    const pid_t detached = lock && flock(lock.get(), LOCK_EX | LOCK_NB) == 0 ? fork() : -1;
    if (detached > 0) return 0;
    if (detached == 0) {
        setpriority(PRIO_PROCESS, 0, 10);
        const bool succeeded = succeeds_within(std::strtol(arguments[0], nullptr, 10), draft, &arguments[4]);
        if (succeeded && std::rename(draft, arguments[3]) == 0) return 0;
        mkdir(arguments[3], 0700);
    }
    remove_folder(draft);
    return 1;
}

}  // namespace judge::launcher
