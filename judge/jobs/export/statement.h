#pragma once

#include "jobs/export/export.h"

namespace judge {

/// Writes the problem's statements, and the files that they use, into the `package`. Returns their languages.
Strings export_statements(const Problem& problem, PackageFormat format, const fs::path& package, Observer& observer);

}  // namespace judge
