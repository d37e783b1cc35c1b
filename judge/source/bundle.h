#pragma once

#include <set>

#include "base/error.h"
#include "base/text.h"

namespace judge {

/// A C or C++ source with its local headers put in.
struct Bundle {
    std::string text;
    std::set<fs::path> headers = {};  ///< The headers that were put in.
    /// Includes in quotes, under no condition, that name no local file; as in "a.cpp:3: lib.h".
    Strings unresolved = {};
};

/// Local headers are those beside the including file or in `include_folders`. Conditions are not evaluated: a header
/// goes in wherever it might be needed, and is left out only where its guard is sure to be set. A source with no
/// local header comes out byte for byte.
Bundle bundle(const fs::path& source, const std::vector<fs::path>& include_folders);

}  // namespace judge
