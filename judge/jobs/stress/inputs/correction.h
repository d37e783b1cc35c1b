#pragma once

#include <functional>
#include <string>

#include "input/draft.h"

namespace judge {

/// Puts the draft's guesses to a validator: ranges go as far as that allows, a guess that it does not insist on
/// is dropped, and one that it does is kept throughout. `is_valid` is asked a few hundred times at most.
input::Draft corrected(input::Draft draft, const Strings& samples,
                       const std::function<bool(const std::string&)>& is_valid);

}  // namespace judge
