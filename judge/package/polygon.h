#pragma once

#include "model/problem.h"

namespace judge {

/// Applies a Polygon package's problem.xml.
void read_polygon(const fs::path& file, Problem& problem);

}  // namespace judge
