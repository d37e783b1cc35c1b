#pragma once

#include <string_view>
#include <vector>

#include "model/mutation_result.h"
#include "source/language.h"

namespace judge {

/// Plausible slips, in the order of the source: in comparisons, arithmetic, logic and constants, and dropped
/// statements. Comments, literals and what only reports bad input are left alone. Some will not compile.
std::vector<Mutation> mutations_of(std::string_view source, Syntax syntax);

}  // namespace judge
