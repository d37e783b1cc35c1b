#pragma once

#include <sys/types.h>

#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

/// Forks, and the child is PID 1 of new namespaces, without a network, and with all but `own_folders` mounted
/// read-only. Returns -1, with no child left and the reason in `greeting`, if any step of that is refused.
pid_t fork_into_namespaces(const std::vector<std::string>& own_folders, Greeting& greeting);

/// Gives up all that root may do, but for reading other users' files, and for mounting if asked. It is safe between
/// vfork and exec.
void drop_capabilities(bool keep_mounting);

}  // namespace judge::launcher
