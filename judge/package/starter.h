#pragma once

#include <string>
#include <vector>

#include "base/error.h"

namespace judge {

enum class StarterKind { plain, checker, interactor, subtasks };

/// Adds a small working problem to the kit, and returns the files that it wrote. If the kit has anything of that name
/// already, it is an Error and nothing is written.
std::vector<fs::path> add_starter_problem(const fs::path& kit, const std::string& name, StarterKind kind);

}  // namespace judge
