#include "sandbox/launcher/namespaces.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>

#include "base/descriptor.h"

namespace judge::launcher {
namespace {

using Folders = std::vector<std::string>;

struct Owner {
    uid_t user = geteuid();
    gid_t group = getegid();
};

bool write_setting(const char* path, const std::string& value) {
    const Descriptor file(open(path, O_WRONLY | O_CLOEXEC));
    return file && write(file.get(), value.data(), value.size()) >= 0;
}

bool map_to_itself(const char* path, unsigned id) {
    return write_setting(path, std::to_string(id) + ' ' + std::to_string(id) + " 1");
}

/// The kernel's mount_attr, which the C library has only from version 2.36.
struct MountAttributes {
    std::uint64_t set = 0;
    std::uint64_t clear = 0;
    std::uint64_t propagation = 0;
    std::uint64_t user_namespace = 0;
};

bool mount_read_only_except(const Folders& own_folders) {
    constexpr std::uint64_t kReadOnly = 1;
    const MountAttributes read_only{.set = kReadOnly};
    const MountAttributes writable{.clear = kReadOnly};
    return syscall(SYS_mount_setattr, AT_FDCWD, "/", AT_RECURSIVE, &read_only, sizeof read_only) == 0 &&
           std::ranges::all_of(own_folders, [&](const std::string& folder) {
               return syscall(SYS_mount_setattr, AT_FDCWD, folder.c_str(), 0, &writable, sizeof writable) == 0;
           });
}

/// Runs in the new namespaces. Returns the step that failed, with errno set, or null.
const char* set_up_namespaces(const Folders& own_folders, const Owner* mapped, Greeting& greeting) {
    if (mapped != nullptr) {
        if (!write_setting("/proc/self/setgroups", "deny") || !map_to_itself("/proc/self/uid_map", mapped->user) ||
            !map_to_itself("/proc/self/gid_map", mapped->group)) {
            return "mapping the user";
        }
    }
    if (mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0) return "making mounts private";
    for (const std::string& folder : own_folders) {
        if (mount(folder.c_str(), folder.c_str(), nullptr, MS_BIND | MS_REC, nullptr) != 0)
            return "mounting the scratch folder";
    }
    if (mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr) != 0) return "mounting /proc";
    greeting.read_only_mounts = mount_read_only_except(own_folders);
    if (access(own_folders.front().c_str(), W_OK) != 0) return "making the scratch folder writable";
    greeting.namespaces = true;
    greeting.refusal = {};
    return nullptr;
}

void record_refusal(Greeting& greeting, const char* step) {
    (void)std::snprintf(greeting.refusal.data(), greeting.refusal.size(), "%s: %s", step, std::strerror(errno));
}

pid_t try_namespaces(const Folders& own_folders, bool with_user_namespace, Greeting& greeting) {
    const Owner owner;
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return -1;
    const Descriptor from_child(ends[0]);
    Descriptor to_parent(ends[1]);

    const long flags = CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWNS | CLONE_NEWIPC | SIGCHLD;
    const auto child =
        static_cast<pid_t>(syscall(SYS_clone, flags | (with_user_namespace ? CLONE_NEWUSER : 0), 0, 0, 0, 0));
    if (child < 0) {
        record_refusal(greeting, "creating namespaces");
        return -1;
    }
    if (child == 0) {
        const char* const failed_step =
            set_up_namespaces(own_folders, with_user_namespace ? &owner : nullptr, greeting);
        if (failed_step == nullptr) return 0;
        record_refusal(greeting, failed_step);
        _exit(write(to_parent.get(), greeting.refusal.data(), greeting.refusal.size()) > 0 ? 1 : 2);
    }
    to_parent.close();
    if (read(from_child.get(), greeting.refusal.data(), greeting.refusal.size()) <= 0) return child;
    waitpid(child, nullptr, 0);
    return -1;
}

}  // namespace

pid_t fork_into_namespaces(const Folders& own_folders, Greeting& greeting) {
    // Root does without a user namespace if it can, since inside one it could not read other users' files.
    const pid_t child = geteuid() == 0 ? try_namespaces(own_folders, false, greeting) : -1;
    return child >= 0 ? child : try_namespaces(own_folders, true, greeting);
}

void drop_capabilities(bool keep_mounting) {
    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
    std::array<__user_cap_data_struct, 2> sets{};
    if (syscall(SYS_capget, &header, sets.data()) != 0) return;
    const std::uint32_t kept = sets[0].permitted & (1U << CAP_DAC_OVERRIDE | (keep_mounting ? 1U << CAP_SYS_ADMIN : 0));
    sets = {{{.effective = kept, .permitted = kept, .inheritable = 0}, {}}};
    syscall(SYS_capset, &header, sets.data());
}

}  // namespace judge::launcher
