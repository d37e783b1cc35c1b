#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "jobs/stress/input_generator.h"

namespace judge {

/// Valid inputs that the corpus does not have, with the reference's answers, for all surviving mutants to be tried
/// on. They come from the generators and the format, if there are any, and, if there is a validator to reject invalid
/// ones, from small changes to the corpus's own. The same seed gives the same pool.
std::vector<TextCase> gather_new_cases(const InputTester& tester, const std::vector<const Case*>& corpus,
                                       const std::optional<InputGenerator>& generators, std::uint32_t seed);

}  // namespace judge
