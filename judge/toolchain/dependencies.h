#pragma once

#include <string_view>
#include <vector>

#include "base/sha256.h"
#include "source/language.h"

namespace judge {

bool is_system_header(std::string_view file);

/// The files that a compiler's make rules name, sorted.
/// Relative paths start from `base`, and are left out if there is none.
Strings parse_make_rules(std::string_view rules, const fs::path& base = {});

/// Adds a file's path and content to `hash`, and which of the headers that it names exist where they would be
/// looked for: a header that has newly appeared changes the build, though no file that was read has changed.
void add_fingerprint(Sha256& hash, const fs::path& file, const std::vector<fs::path>& include_folders);

/// Adds all files that a compiler `read`. The system's headers are too many to read at every start, so for them
/// and their folders it goes by size and time of change, which no editor or installer can set back.
void add_fingerprints(Sha256& hash, const Strings& read, const std::vector<fs::path>& include_folders);

/// The files below `include_folders` that could be found in the place of one that was `read`, sorted. Make rules do
/// not say by what name a header was asked for, so any ending of its path counts.
Strings possible_shadows(const Strings& read, const std::vector<fs::path>& include_folders);

/// Whether one of these files is gone, or it or a system folder that holds it has changed since `marker` was written.
bool changed_since(const fs::path& marker, const Strings& read);

}  // namespace judge
