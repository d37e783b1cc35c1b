#pragma once

#include "model/problem.h"
#include "package/metadata.h"

namespace judge {

/// Adds all that lies under the package's data/, each case with the settings of its groups. The problem's checkers
/// and interactor must be known by now, since they decide what the arguments mean.
void read_data(const Metadata& metadata, Problem& problem);

}  // namespace judge
