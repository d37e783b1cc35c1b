#include "cli/passed_streams.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>

#include "jobs/stress/input_tester.h"
#include "sandbox/process/run.h"

namespace judge {

bool PassedStreams::are_one() {
    struct stat output{};
    struct stat errors{};
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 && output.st_dev == errors.st_dev &&
           output.st_ino == errors.st_ino;
}

CopiedStreams PassedStreams::sinks() {
    const auto output = [this](std::string_view bytes) {
        if (output_ && output_->append(bytes).size() > kLargestTextCase.count) output_.reset();
        pass(STDOUT_FILENO, bytes);
    };
    return {output, [this](std::string_view bytes) { pass(STDERR_FILENO, bytes); }};
}

void PassedStreams::end_line() {
    if (line_is_open_) pass(STDERR_FILENO, "\n");
}

void PassedStreams::pass(int descriptor, std::string_view bytes) {
    if (descriptor == STDERR_FILENO || are_one_) line_is_open_ = !bytes.ends_with('\n');
    while (!bytes.empty()) {
        // No more at a time than a pipe is sure to take, so that a reader who waits cannot hold up Ctrl-C.
        std::array<pollfd, 2> events{{{descriptor, POLLOUT, 0}}};
        wait_for_events(events, -1);
        if (events[0].revents == 0) continue;
        const ssize_t count = write(descriptor, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
        if (count < 0 && errno == EPIPE) return;  // As after `| head`; how the program ends is still of interest.
        if (count < 0 && errno != EAGAIN && errno != EINTR) throw_errno("cannot write the program's output");
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
}

}  // namespace judge
