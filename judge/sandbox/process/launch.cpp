#include "sandbox/process/launch.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "base/installation.h"
#include "sandbox/launcher/protocol.h"

namespace judge {

std::vector<char*> pointers_to(const Strings& strings) {
    std::vector<char*> pointers;
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe (try a lower -j)");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::size_t Pipe::unread() const {
    int count = 0;
    ioctl(read_end.get(), FIONREAD, &count);
    return static_cast<std::size_t>(count);
}

std::optional<Pipe> make_terminal() {
    Pipe ends{Descriptor(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)), {}};
    if (!ends.read_end || unlockpt(ends.read_end.get()) != 0) return std::nullopt;
    ends.write_end = Descriptor(ioctl(ends.read_end.get(), TIOCGPTPEER, O_WRONLY | O_NOCTTY | O_CLOEXEC));
    termios mode{};
    if (tcgetattr(ends.write_end.get(), &mode) != 0) return std::nullopt;
    cfmakeraw(&mode);
    tcsetattr(ends.write_end.get(), TCSANOW, &mode);
    return ends;
}

void make_nonblocking(const Descriptor& descriptor) {
    if (fcntl(descriptor.get(), F_SETFL, O_NONBLOCK) != 0) throw_errno("cannot set up a pipe");
}

pid_t start_launcher(const Strings& arguments, int socket) {
    const std::string executable = installation().launcher;
    const Strings command_line = Strings{executable} + arguments;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, launcher::kSocket);
    posix_spawn_file_actions_addclosefrom_np(&actions, launcher::kSocket + 1);
    // Holding the harness's own streams would keep `judge ... | cat` from ending.
    for (const int stream : {0, 1, 2}) posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);

    // Ignored and blocked signals survive exec, and would reach the programs.
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSID);

    pid_t id = -1;
    const int failure = posix_spawn(&id, executable.c_str(), &actions, &attributes, pointers_to(command_line).data(),
                                    pointers_to({}).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = failure;
    if (failure != 0) throw_errno("cannot start {}", executable);
    return id;
}

}  // namespace judge
