#pragma once

#include <string>

#include "base/error.h"

namespace judge {

/// Copies a solution as it was at a git revision into `folder`, with the headers and modules that it may have needed
/// then, and returns the copy's path. The user's checkout and index are not touched.
fs::path solution_at_revision(const std::string& revision, const fs::path& solution, const fs::path& folder);

}  // namespace judge
