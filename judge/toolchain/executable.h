#pragma once

#include <optional>

#include "toolchain/build.h"

namespace judge {

/// The words of a file's #! line, if it has one.
Strings shebang_of(const fs::path& path);

/// Nothing unless it is an executable or a script.
std::optional<Build> build_as_it_is(const fs::path& path);

}  // namespace judge
