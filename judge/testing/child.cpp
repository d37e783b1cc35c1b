#include "testing/child.h"

#include <fcntl.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <thread>

namespace judge {
namespace {

constexpr unsigned kNobody = 65534;

bool holds_within(Duration patience, const std::function<bool()>& condition) {
    const Clock::time_point start = Clock::now();
    while (!condition()) {
        if (since(start) > patience) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

std::vector<char*> pointers_to(Strings& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

Strings environment_with(const std::map<std::string, std::string>& changes) {
    Strings environment;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!changes.contains(text.substr(0, text.find('=')))) environment.push_back(text);
    }
    for (const auto& [name, value] : changes) environment.push_back(fmt::format("{}={}", name, value));
    return environment;
}

bool take_seccomp_listener() {
    sock_filter allow BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    const sock_fprog filter{1, &allow};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return dup(static_cast<int>(
               syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter))) >= 0;
}

}  // namespace

Child::Child(const Invocation& invocation) {
    write_file(streams_.path() / "in", invocation.input);
    std::array<Descriptor, 3> streams{open_to_read(streams_.path() / "in"), open_to_write(streams_.path() / "out"),
                                      open_to_write(streams_.path() / "err")};
    if (invocation.on_terminal) {
        terminal_ = Descriptor(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
        if (!terminal_ || unlockpt(terminal_.get()) != 0) throw_errno("cannot open a terminal");
        for (Descriptor& end : streams) end = Descriptor(open(ptsname(terminal_.get()), O_RDWR | O_NOCTTY | O_CLOEXEC));
    } else if (invocation.on_pipe) {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
        streams[0] = Descriptor(ends[0]);
        pipe_ = Descriptor(ends[1]);
    }
    if (terminal_ || pipe_) type(invocation.input);
    Strings arguments = invocation.arguments;
    Strings environment = environment_with(invocation.environment);
    const std::vector<char*> argv = pointers_to(arguments);
    const std::vector<char*> envp = pointers_to(environment);
    id_ = fork();
    if (id_ < 0) throw_errno("cannot fork");
    if (id_ > 0) return;
    (void)std::signal(SIGINT, SIG_DFL);
    for (std::size_t number = 0; number < streams.size(); ++number)
        dup2(streams[number].get(), static_cast<int>(number));
    const bool is_ready =
        chdir(invocation.folder.c_str()) == 0 && (!invocation.is_supervised || take_seccomp_listener()) &&
        (!invocation.as_nobody || (setgroups(0, nullptr) == 0 && setgid(kNobody) == 0 && setuid(kNobody) == 0));
    if (is_ready) execvpe(argv[0], argv.data(), envp.data());
    _exit(127);
}

Child::~Child() {
    signal(SIGKILL);
    if (id_ > 0) waitpid(id_, nullptr, 0);
}

void Child::signal(int number) const {
    if (id_ > 0) kill(id_, number);
}

void Child::type(std::string_view text) const {
    write_all((terminal_ ? terminal_ : pipe_).get(), text, "its input");
}

bool Child::prints(std::string_view text) {
    return eventually([&] { return contains(printed(), text); });
}

std::string Child::stream(const char* name) {
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; terminal_ && (count = read(terminal_.get(), buffer.data(), buffer.size())) > 0;) {
        from_terminal_.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return terminal_ && std::string_view(name) == "out" ? from_terminal_ : read_file(streams_.path() / name);
}

std::string Child::printed() {
    return stream("out") + stream("err");
}

Ran Child::wait() {
    pipe_ = Descriptor();
    int status = 0;
    const auto has_ended = [&] {
        if (terminal_) stream("out");
        return waitpid(id_, &status, WNOHANG) == id_;
    };
    if (!holds_within(std::chrono::minutes(5), has_ended))
        throw Error("the program hangs, having printed: {}", printed());
    id_ = -1;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), stream("out"), stream("err")};
}

bool eventually(const std::function<bool()>& condition) {
    return holds_within(std::chrono::minutes(1), condition);
}

}  // namespace judge
