#include "sandbox/launcher/held_call.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <array>
#include <cerrno>
#include <climits>
#include <string_view>

#include "sandbox/launcher/proc_files.h"

namespace judge::launcher {

std::optional<HeldCall> HeldCall::next(int listener) {
    pollfd event{listener, POLLIN, 0};
    if (listener < 0 || poll(&event, 1, 0) <= 0 || (event.revents & POLLIN) == 0) return std::nullopt;
    HeldCall call(listener);
    return ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call.notice_) == 0 ? std::optional(call) : std::nullopt;
}

std::optional<std::string> HeldCall::text(int argument) const {
    const auto address = static_cast<off_t>(notice_.data.args[argument]);
    if (address == 0) return "";
    const Descriptor memory(
        open((proc_folder(static_cast<pid_t>(notice_.pid)) + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, PATH_MAX + 1> bytes{};
    if (pread(memory.get(), bytes.data(), PATH_MAX, address) <= 0) return std::nullopt;
    return bytes.data();
}

std::string HeldCall::seen_from_here(int folder, const std::string& path) const {
    const std::string process = proc_folder(static_cast<pid_t>(notice_.pid));
    for (const std::string_view own : {"/proc/self/", "/proc/thread-self/"}) {
        if (path.starts_with(own)) return process + '/' + path.substr(own.size());
    }
    if (path.starts_with("/dev/fd/")) return process + path.substr(path.find("/fd/"));
    if (path.starts_with('/')) return path;
    const std::string start = process + (folder == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(folder));
    return path.empty() ? start : start + '/' + path;
}

void HeldCall::finish(const Descriptor& file, bool close_on_exec) const {
    const seccomp_notif_addfd handover{.id = notice_.id,
                                       .srcfd = static_cast<unsigned>(file.get()),
                                       .newfd_flags = close_on_exec ? unsigned{O_CLOEXEC} : 0};
    const int number = file ? ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &handover) : -1;
    number < 0 ? finish(errno) : answer(number, 0, 0);
}

void HeldCall::answer(int value, int error, unsigned flags) const {
    seccomp_notif_resp response{.id = notice_.id, .val = value, .error = -error, .flags = flags};
    ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &response);  // It fails only if the call has been given up.
}

}  // namespace judge::launcher
