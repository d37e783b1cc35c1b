#pragma once

#include "sandbox/process/sandbox.h"
#include "store/cache.h"
#include "toolchain/build.h"

namespace judge {

/// Whether the folder has a `build` or a `run` script.
bool has_scripts(const fs::path& source);

/// Runs `build`, if there is one, in a copy of the folder. The program is `run`.
Build build_with_scripts(const BuildRequest& request, Containment containment, Cache& cache);

}  // namespace judge
