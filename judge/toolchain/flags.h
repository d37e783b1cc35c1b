#pragma once

#include <vector>

#include "toolchain/language.h"

namespace judge {

/// Words for a C-like compiler, parted by whether a judge would have them.
struct PartedFlags {
    Strings common;
    /// Those that define macros, add header folders or force in headers, but for the built-in ones.
    Strings own;
};

PartedFlags part_flags(const Strings& words);

/// The absolute folders that these words and the environment have a compiler search for headers.
std::vector<fs::path> header_folders(const Strings& words, const Strings& variables);

}  // namespace judge
