#pragma once

#include "base/descriptor.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

/// Carries out the harness's orders until it hangs up. `held_calls` is what load_syscall_filter() gave.
void serve(const char* scratch, const Greeting& containment, Descriptor held_calls);

}  // namespace judge::launcher
