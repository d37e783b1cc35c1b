#pragma once

#include <vector>

#include "model/case.h"

namespace judge {

/// For each case, the index of the first that is the very same run: the same input and answer, by their bytes, under
/// the same rules. That is how groups share a case, by a link or a copy.
std::vector<std::size_t> first_twins(const std::vector<const Case*>& cases);

}  // namespace judge
