#pragma once

#include <string>

#include "model/problem.h"

namespace judge {

/// `given` is a path, or else REVISION:PATH, or else a git revision of `current`. A revision is copied into `spare`,
/// with the headers and modules that it may have needed then. The user's checkout and index are not touched.
fs::path find_old_solution(const std::string& given, const fs::path& current, const fs::path& spare,
                           std::string_view role);

/// An earlier revision of a variant is to be built as the variant is, with the problem's constants.
void add_old_variant(Problem& problem, const fs::path& old, const fs::path& current, const fs::path& spare);

}  // namespace judge
