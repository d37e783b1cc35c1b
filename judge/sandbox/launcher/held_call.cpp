#include "sandbox/launcher/held_call.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/uio.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstring>
#include <string_view>

#include <seccomp.h>

#include "sandbox/launcher/proc_files.h"
#include "store/file_stamp.h"

namespace judge::launcher {

std::optional<HeldCall> HeldCall::next(int listener) {
    HeldCall call(listener);
    return ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call.notice_) == 0 ? std::optional(call) : std::nullopt;
}

bool HeldCall::is_native() const {
    return notice_.data.arch == seccomp_arch_native();
}

ssize_t HeldCall::read_memory(std::uint64_t address, void* bytes, std::size_t size) const {
    const iovec here{bytes, size};
    const iovec there{reinterpret_cast<void*>(address), size};  // NOLINT(performance-no-int-to-ptr): it is not ours.
    return process_vm_readv(thread(), &here, 1, &there, 1, 0);
}

int HeldCall::integer_at(int argument) const {
    std::uint64_t value = 0;
    read_memory(notice_.data.args[argument], &value, sizeof value);
    return static_cast<int>(value);
}

std::optional<std::string> HeldCall::text(int argument) const {
    // A piece never crosses into the next page, which may not be there.
    constexpr std::size_t kPiece = 256;
    std::string text;
    for (std::uint64_t address = notice_.data.args[argument]; address != 0 && text.size() < PATH_MAX;) {
        std::array<char, kPiece> bytes;
        const std::size_t size = kPiece - address % kPiece;
        if (read_memory(address, bytes.data(), size) <= 0) return std::nullopt;
        const std::size_t length = strnlen(bytes.data(), size);
        text.append(bytes.data(), length);
        address = length < size ? 0 : address + size;
    }
    return text;
}

std::string HeldCall::seen_from_here(int folder, const std::string& path) const {
    const std::string process = proc_folder(thread());
    for (const std::string_view own : {"/proc/self/", "/proc/thread-self/"}) {
        if (path.starts_with(own)) return process + '/' + path.substr(own.size());
    }
    if (path.starts_with("/dev/fd/")) return process + path.substr(path.find("/fd/"));
    if (path.starts_with('/')) return path;
    const std::string start = process + (folder == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(folder));
    return path.empty() ? start : start + '/' + path;
}

std::string HeldCall::whole_path(int folder, const std::string& path) const {
    if (path.starts_with('/')) return path;
    const std::string start = target_of_link(seen_from_here(folder, ""));
    return start.empty() || path.empty() ? start : start + '/' + path;
}

void HeldCall::finish(const Descriptor& file, bool close_on_exec) {
    const seccomp_notif_addfd handover{.id = notice_.id,
                                       .srcfd = static_cast<unsigned>(file.get()),
                                       .newfd_flags = close_on_exec ? unsigned{O_CLOEXEC} : 0};
    const int number = file ? ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &handover) : -1;
    number < 0 ? finish(errno) : answer(number, 0, 0);
}

void HeldCall::answer(int value, int error, unsigned flags) {
    seccomp_notif_resp response{.id = notice_.id, .val = value, .error = -error, .flags = flags};
    was_interrupted_ = ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &response) != 0;
}

}  // namespace judge::launcher
