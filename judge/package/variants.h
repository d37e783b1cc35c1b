#pragma once

#include "model/problem.h"

namespace judge {

/// Adds the solutions in `folder`, a package's submissions/ or a kit's solution/variants/PROBLEM/. What is expected
/// of each follows from its subfolder, as that version of the format defines it, and from submissions.yaml.
void read_variants(const fs::path& folder, bool legacy, Problem& problem);

/// What accepted/ demands.
Expectation all_accepted();

}  // namespace judge
