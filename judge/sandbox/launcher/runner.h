#pragma once

#include "sandbox/launcher/protocol.h"
#include "sandbox/launcher/supervisor.h"

namespace judge::launcher {

/// Carries out the harness's orders until its socket closes. Returns whether the last program succeeded.
bool serve(const Setup& setup, const Greeting& containment, Supervisor& supervisor);

}  // namespace judge::launcher
