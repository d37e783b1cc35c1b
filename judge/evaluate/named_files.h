#pragma once

#include <string_view>
#include <vector>

#include "model/problem.h"

namespace judge {

/// The files that a program's source or executable names for its input and its output, such as cow.in and cow.out.
/// A pair counts only if both are named. With a bare ".in" and ".out", any word in quotes may be their stem.
std::vector<NamedFiles> files_named_in(std::string_view program);

/// The same for a file, or for all the files of a folder.
std::vector<NamedFiles> files_named_by(const fs::path& program);

}  // namespace judge
