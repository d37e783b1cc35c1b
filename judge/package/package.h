#pragma once

#include "base/config_value.h"
#include "model/problem.h"

namespace judge {

/// Whether the folder is laid out as an ICPC problem package.
bool is_package(const fs::path& folder);

/// Empty for a DOMjudge package that has none.
ConfigValue load_problem_yaml(const fs::path& folder);

/// Reads a package of any version. If it lies in a kit, it gets the kit's reference and variants too.
Problem load_package(const fs::path& folder);

/// Gives a problem in KIT/testcases/ what KIT/solution/ has for it.
void add_kit_solutions(Problem& problem);

}  // namespace judge
