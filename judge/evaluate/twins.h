#pragma once

#include <vector>

#include "model/case_score.h"

namespace judge {

/// For each case, the index of the first that is the very same run: the same input and answer, by their bytes, under
/// the same rules. That is how groups share a case, by a link or a copy. Copies within one group are there to be run
/// again.
std::vector<std::size_t> first_twins(const std::vector<const Case*>& cases, const CaseWorths& worths);

}  // namespace judge
