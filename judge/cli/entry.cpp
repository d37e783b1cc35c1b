
#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "base/error.h"
#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/console.h"

namespace judge {
namespace {

/// Otherwise the first files opened would take their numbers, and get what is printed.
void open_missing_streams() {
    for (const int stream : {0, 1, 2}) {
        if (fcntl(stream, F_GETFD) < 0) (void)open("/dev/null", O_RDWR);
    }
}

}  // namespace

int run_command_line(int argc, char** argv, const OnlineCommands& online) {
    open_missing_streams();
    watch_for_interrupts();
    // Each worker holds some thirty descriptors, and the usual soft limit would not do for a machine with many cores.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 1 << 15));
        setrlimit(RLIMIT_NOFILE, &files);
    }
    // Each case takes and frees buffers, which would otherwise go back to the kernel every time.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    try {
        return run_command({argv + 1, argv + argc}, online);
    } catch (const Interrupted& interrupt) {
        // A shell stops a loop of commands only if the signal itself ended this one.
        (void)std::signal(interrupt.signal, SIG_DFL);
        if (interrupt.signal == SIGINT) (void)std::raise(SIGINT);
        return 128 + interrupt.signal;
    } catch (const fs::filesystem_error& fault) {
        print_error(fmt::format("cannot use {}: {}",
                                fault.path1().empty() ? "the working folder" : shown(fault.path1()),
                                fault.code().message()));
    } catch (const std::exception& fault) {
        print_error(fault.what());
    }
    return 2;
}

}  // namespace judge
