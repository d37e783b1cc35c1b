#include "sandbox/process/foreground.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "base/interrupt.h"
#include "sandbox/process/launch.h"

namespace judge {

bool run_in_foreground(const Strings& arguments, const Strings& environment, int input, Bytes stack) {
    const std::vector<char*> words = pointers_to(arguments);
    const std::vector<char*> variables = pointers_to(environment);
    const pid_t id = fork();
    if (id < 0) throw_errno("cannot start {}", arguments.front());
    if (id == 0) {
        rlimit limit{};
        getrlimit(RLIMIT_STACK, &limit);
        limit.rlim_cur = std::min<rlim_t>(stack.count, limit.rlim_max);
        setrlimit(RLIMIT_STACK, &limit);
        for (const int signal : {SIGPIPE, SIGXFSZ}) (void)std::signal(signal, SIG_DFL);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(input, STDIN_FILENO);
        execve(words.front(), words.data(), variables.data());
        _exit(127);
    }
    struct sigaction ignore{};
    struct sigaction before{};
    ignore.sa_handler = SIG_IGN;
    sigaction(SIGINT, &ignore, &before);
    int status = 0;
    while (waitpid(id, &status, WNOHANG) == 0) sleep_for(std::chrono::milliseconds(20));
    sigaction(SIGINT, &before, nullptr);
    return status == 0;
}

}  // namespace judge
