#pragma once

namespace judge::launcher {

/// Refuses this process and its descendants the system calls that reach past Landlock and the namespaces.
/// False if the kernel takes no seccomp filter.
bool load_syscall_filter(bool may_change_attributes);

}  // namespace judge::launcher
