#pragma once

#include "base/descriptor.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

/// Refuses this thread and its descendants the system calls that reach past the containment in `greeting`, and records
/// there whether the kernel took the filter.
///
/// Some calls are harmless or not according to the file that they name, and some are to be reported. Those wait for an
/// answer through the descriptor that is returned (supervisor.h). Where there can be none, nothing is reported, and
/// what may do harm is refused, but for a build, which cannot do without changing modes.
Descriptor load_syscall_filter(Greeting& greeting, const Setup& setup, bool has_supervisor);

}  // namespace judge::launcher
