#pragma once

#include <string>

#include "input/core/parsed_input.h"

namespace judge::input {

/// The repeat that all of the input is, apart from a first line with its count or a closing line. kNone if none is.
Id rounds_of(const Format& format);

/// The input with only those of its rounds. Its format must have rounds.
std::string with_only_rounds(const ParsedInput& input, RowRange rounds);

}  // namespace judge::input
