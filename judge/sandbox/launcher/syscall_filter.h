#pragma once

#include "base/descriptor.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

/// Refuses this process and its descendants the system calls that reach past the containment in `greeting`, and
/// records there whether the kernel took the filter.
///
/// Without read-only mounts, some calls are harmless or not according to the file that they name. Those wait for an
/// answer through the descriptor that is returned (supervisor.h). Where the kernel gives none they are refused, but
/// for a build, which cannot do without changing modes.
Descriptor load_syscall_filter(Greeting& greeting, bool builds);

}  // namespace judge::launcher
