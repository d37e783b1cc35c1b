#pragma once

#include <string_view>

#include "base/sha256.h"
#include "toolchain/language.h"

namespace judge {

/// The files that a compiler's make rules name, sorted, without the system's own headers.
Strings parse_make_rules(std::string_view rules);

/// Adds a file's path and content to `hash`, and which of the headers that it names exist where they would be
/// looked for: a header that has newly appeared changes the build, though no file that was read has changed.
void add_fingerprint(Sha256& hash, const fs::path& file, const std::vector<fs::path>& include_folders);

}  // namespace judge
