#pragma once

#include <optional>
#include <string>

#include "input/core/parsed_input.h"

namespace judge::input {

enum class Spacing {
    strict,
    loose_ends,  ///< Spaces and CR at the end of a line do not count, nor do missing or extra line ends after the last.
    any,         ///< Nor does how tokens are spaced.
};

struct ReadOptions {
    Spacing spacing = Spacing::strict;
    bool checks_rules = true;  ///< If this is false, only the layout counts.
};

/// Fills in an input that has only its text. If the text does not fit, this returns why, with the line, token and rule.
std::optional<std::string> misfit_in_reading(ParsedInput& input, ReadOptions options = {});

}  // namespace judge::input
