#include "jobs/run/streams.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <climits>

#include "sandbox/process/run.h"

namespace judge {

RunInput::RunInput(SharedSettings settings, Observer& observer)
    : test_{"stdin", "/proc/self/fd/0", "", std::move(settings)}, is_typed_(isatty(STDIN_FILENO) == 1) {
    struct stat status{};
    if (fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode) && lseek(STDIN_FILENO, 0, SEEK_CUR) == 0) {
        // Messages should name the file, if it has a name.
        std::error_code nameless;
        if (const fs::path path = fs::canonical(test_.input, nameless); !nameless) test_.input = path;
        if (access(test_.input.c_str(), R_OK) == 0) return;
    }
    test_.input = folder_.emplace().path() / "stdin";
    record_ = open_to_write(test_.input);
    live_.emplace(STDIN_FILENO, [this, &observer](std::string_view bytes) { keep(bytes, observer); });
}

void RunInput::read_to_end(Bytes most) {
    while (is_still_open() && size_ <= most) live()->read();
}

void RunInput::keep(std::string_view bytes, Observer& observer) {
    constexpr std::size_t kLongestTypedLine = 4095;
    if (is_typed_ && bytes.size() >= kLongestTypedLine) {
        observer.note("long line",
                      fmt::format("a terminal drops what a line has beyond {} characters; give such an input as a file",
                                  kLongestTypedLine));
    }
    size_.count += bytes.size();
    if (is_kept()) {
        write_all(record_.get(), bytes, test_.input);
    } else {
        observer.note("long input",
                      fmt::format("more than {} come through the pipe, so they are not kept to explain a crash",
                                  describe(kMostKept)));
    }
}

std::string take_pipe_as_stdin(const std::string& name) {
    if (std::error_code missing; !fs::is_fifo(name, missing) && !fs::is_character_file(name, missing)) return name;
    // Opening must not wait for a writer, or Ctrl-C would go unheard.
    const Descriptor pipe(open(name.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!pipe || dup2(pipe.get(), STDIN_FILENO) < 0) throw_errno("cannot read {}", name);
    return "-";
}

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
        // It writes no more at a time than a pipe is sure to take, so that a reader who waits cannot hold up Ctrl-C.
        std::array<pollfd, 2> events{{{descriptor, POLLOUT, 0}}};
        wait_for_events(events, -1);
        if (events[0].revents == 0) continue;
        const std::string_view piece = bytes.substr(0, PIPE_BUF);
        write_to_stream(descriptor, piece);
        bytes.remove_prefix(piece.size());
    }
}

}  // namespace judge
