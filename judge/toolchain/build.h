#pragma once

#include <optional>
#include <string>
#include <vector>

#include "toolchain/program.h"

namespace judge {

struct BuildRequest {
    fs::path source;  ///< Absolute: a source file, a folder of them, or an executable.
    bool sanitized = false;
    std::vector<fs::path> include_folders = {};
};

struct Build {
    std::optional<Program> program = {};
    std::string diagnostics = {};  ///< Why there is no program.
    bool unsupported = false;      ///< Its language is unknown or not installed, which is no fault of the source.
};

}  // namespace judge
