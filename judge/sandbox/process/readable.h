#pragma once

#include "base/error.h"
#include "base/text.h"

namespace judge {

/// Adds the folders that any program needs, for its libraries, its interpreter and the like.
std::vector<fs::path> with_system_folders(std::vector<fs::path> wanted);

/// Returns paths that together cover `wanted`, less the folders `hidden` that lie inside them. Landlock can only allow,
/// so a folder with something to hide is replaced by its other entries, and may only be listed. What is wanted inside a
/// hidden folder stays. The links on the way to each path are among them, as launcher::Order wants.
Strings readable_paths(const std::vector<fs::path>& wanted, const std::vector<fs::path>& hidden);

}  // namespace judge
