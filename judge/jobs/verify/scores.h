#pragma once

#include <string>

#include "model/problem.h"
#include "model/result.h"

namespace judge {

/// Empty if the score is what the variant must earn, in all and in each group that it names.
std::string complaint_about_score(const Variant& variant, const Score& score);

/// Of full marks for a partial solution, of less for an accepted one, and of a score outside its group's range.
Strings warnings_about_score(const Variant& variant, const RunResult& run, const Group& root);

}  // namespace judge
