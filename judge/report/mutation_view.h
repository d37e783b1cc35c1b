#pragma once

#include <string>

#include "model/mutation_result.h"
#include "report/style.h"

namespace judge {

/// As in "< -> <=" or "dropped ++i;". It is printable.
std::string summary_of(const Mutation& mutation);

/// The survivors, the holes with their inputs, and a tally.
std::string render_mutation(const MutationResult& result, const Style& style);

}  // namespace judge
