#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "input/core/parsed_input.h"

namespace judge::input {

/// One of the samples with a few values or characters changed, or swapped. It fits their format. Whatever else
/// holds in the sample, and no rule says, has a good chance of holding still. The sample itself if no change fits.
std::string varied_sample(const std::vector<ParsedInput>& samples, std::uint64_t seed);

}  // namespace judge::input
