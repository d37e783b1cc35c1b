#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jobs/stress/input_tester.h"
#include "jobs/stress/inputs/input_generator.h"

namespace judge {

/// Makes valid inputs that the corpus does not have, with the reference's answers, to try all surviving mutants
/// on. They come from the generators and the format, if there are any, and, if there is a validator to reject invalid
/// ones, from small changes to the corpus's own. The same seed gives the same pool.
std::vector<TextCase> gather_new_cases(const InputTester& tester, const std::vector<const Case*>& corpus,
                                       const std::optional<InputGenerator>& generators, std::uint32_t seed);

}  // namespace judge
