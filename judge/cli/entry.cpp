#include "cli/entry.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <new>
#include <string>
#include <system_error>

#include "base/allocator.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "sandbox/process/ulimits.h"

namespace judge {
namespace {

/// Otherwise the first files opened would take their numbers, and get what is printed. A closed stdout still
/// takes nothing, so that results are not lost in silence.
void open_missing_streams() {
    for (const int stream : {0, 1, 2}) {
        if (fcntl(stream, F_GETFD) < 0) (void)open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_RDWR);
    }
}

/// The system refuses memory and threads without saying why, so the message names the ulimits in force.
void print_refusal(std::string_view message) {
    const std::string ulimits = describe(ulimits_in_force());
    print_error(fmt::format("{}{}", message, ulimits.empty() ? "" : ", perhaps for " + ulimits));
}

}  // namespace

int run_command_line(int argc, char** argv, const OnlineCommands& online) {
    open_missing_streams();
    watch_for_interrupts();
    lift_soft_ulimits();
    (void)std::signal(SIGXFSZ, SIG_IGN);  // The write then fails, with a message.
    keep_freed_blocks(mebibytes(1));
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
    } catch (const std::bad_alloc&) {
        print_refusal("out of memory");
    } catch (const std::system_error& fault) {
        print_refusal(fault.what());
    } catch (const std::exception& fault) {
        print_error(fault.what());
    }
    return 2;
}

}  // namespace judge
