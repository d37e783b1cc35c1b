#pragma once

#include <string>
#include <vector>

#include "input/core/parsed_input.h"

namespace judge::input {

/// How near some inputs come to one end of a name's range.
struct BoundSeen {
    std::string name;
    bool is_upper = false;
    Number bound;    ///< The farthest, if it differs from place to place.
    Number nearest;  ///< The value that goes farthest towards it.
    bool is_met = false;
};

/// For each constant that a comparison sets as a bound.
std::vector<BoundSeen> bounds_seen_in(const ParsedInput& input);

}  // namespace judge::input
