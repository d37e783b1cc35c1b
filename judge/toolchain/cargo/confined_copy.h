#pragma once

#include "base/config_value.h"
#include "toolchain/compilation.h"

namespace judge {

/// Cargo writes beside a manifest and reads above it, so a confined project is built from a copy in the cache. It gets
/// a home of its own for cargo, with the crates that the user has fetched and where they come from, but no token.
struct ConfinedCopy {
    ConfinedCopy(const BuildRequest& request, const CompilerSetup& setup);

    CacheEntry entry;
    fs::path project;
    BuildAccess access;
};

/// Writes a project into `folder` that has only the dependencies on crates.io of the one in `project`, by its
/// `metadata`. Fetching those reaches no place that a hand-in chooses.
void write_project_to_fetch(const ConfigValue& metadata, const fs::path& project, const fs::path& folder);

}  // namespace judge
