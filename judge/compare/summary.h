#pragma once

#include <string>

#include "model/comparison.h"

namespace judge {

/// One printable line, as in "line 1, token 4: expected 5s, got Qd".
std::string summarize(const Difference& difference);

/// A likely reason for the difference that is easy to overlook, or nothing.
Hint hint_for(const Difference& difference, const Comparison& rules);

/// Whether the output could be another right answer, going by the start of the answer. A list or a string could, and a
/// lone number or a yes for a no hardly.
bool may_be_other_answer(const Difference& difference, std::string_view answer);

}  // namespace judge
