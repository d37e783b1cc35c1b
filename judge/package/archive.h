#pragma once

#include "base/error.h"
#include "base/units.h"

namespace judge {

constexpr std::size_t kMostArchiveEntries = 500'000;
constexpr Bytes kLargestUnpacked = mebibytes(8192);

/// Goes by the name or the first bytes.
bool is_archive(const fs::path& path);

/// Unpacks a zip into a new folder. It is an Error if it is damaged or past a limit, or if a name or a link in it
/// leads out of the folder.
void unpack(const fs::path& zip, const fs::path& folder);

/// Packs what is in `folder`. The bytes depend on nothing but the names, the contents and what is executable.
void pack(const fs::path& folder, const fs::path& zip);

}  // namespace judge
