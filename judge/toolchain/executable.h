#pragma once

#include <optional>

#include "toolchain/build.h"

namespace judge {

/// The words of a file's #! line, if it has one.
Strings shebang_of(const fs::path& path);

/// Returns nothing unless the source is an executable or a script, or a folder with just one of those.
std::optional<Build> build_without_compiling(const BuildRequest& request, Cache& cache);

}  // namespace judge
