#include "cli/run_input.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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

void take_pipe_as_stdin(std::string& name) {
    if (std::error_code missing; !fs::is_fifo(name, missing) && !fs::is_character_file(name, missing)) return;
    // Opening must not wait for a writer, or Ctrl-C would go unheard.
    const Descriptor pipe(open(name.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!pipe || dup2(pipe.get(), STDIN_FILENO) < 0) throw_errno("cannot read {}", name);
    name = "-";
}

}  // namespace judge
