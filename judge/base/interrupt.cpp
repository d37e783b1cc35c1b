#include "base/interrupt.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace judge {
namespace {

// Signals are process-wide, so these are too.
std::atomic<int> caught_signal = 0;
std::atomic<int> resumptions = 0;
std::atomic<int> wake_descriptor = -1;

thread_local int deferrals = 0;

void on_signal(int signal) {
    if (signal == SIGCONT) {
        ++resumptions;
        return;
    }
    const int saved = errno;
    caught_signal = signal;
    eventfd_write(wake_descriptor, 1);
    errno = saved;
}

}  // namespace

void watch_for_interrupts() {
    wake_descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT}) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
        action.sa_handler = on_signal;
        // A second interrupt ends the harness at once; the launchers then clean up alone.
        action.sa_flags = SA_RESTART | (signal == SIGCONT ? 0 : static_cast<int>(SA_RESETHAND));
        sigaction(signal, &action, nullptr);
    }
    (void)std::signal(SIGPIPE, SIG_IGN);
    (void)std::signal(SIGCHLD, SIG_DFL);
}

void throw_if_interrupted() {
    if (const int signal = caught_signal; signal != 0 && deferrals == 0) throw Interrupted(signal);
}

void sleep_for(Duration time) {
    pollfd interrupt{wake_descriptor, POLLIN, 0};
    for (const Clock::time_point start = Clock::now(); since(start) < time; throw_if_interrupted())
        poll(&interrupt, 1, 1 + static_cast<int>(std::max(time - since(start), Duration()).count() / 1000));
}

InterruptsDeferred::InterruptsDeferred() {
    ++deferrals;
}

InterruptsDeferred::~InterruptsDeferred() {
    --deferrals;
}

int interrupt_descriptor() {
    return wake_descriptor;
}

int times_resumed() {
    return resumptions;
}

}  // namespace judge
