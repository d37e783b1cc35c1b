#pragma once

#include <functional>
#include <optional>
#include <string>

#include "input/draft.h"

namespace judge {

/// A few samples often fit several layouts. If `is_right` refuses many inputs of the likeliest one, and none of
/// another, this is the draft of that. It is asked a few dozen times at most.
std::optional<input::Draft> better_layout(const input::Draft& likeliest, const Strings& samples,
                                          const std::function<bool(const std::string&)>& is_right);

}  // namespace judge
