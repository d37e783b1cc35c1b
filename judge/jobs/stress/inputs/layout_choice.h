#pragma once

#include <functional>
#include <optional>
#include <string>

#include "input/draft.h"

namespace judge {

/// What a program that knows the true format makes of an input. One that is `refused` may still have the right layout.
enum class LayoutReply { accepted, too_short, refused };
using LayoutTest = std::function<LayoutReply(const std::string&)>;

/// A few samples often fit several layouts. If the test shows that the likeliest is wrong, and accepts the inputs of
/// another, this returns the draft of that. The test is asked a dozen times or so if the likeliest is right, and else
/// up to some 130.
std::optional<input::Draft> better_layout(const input::Draft& likeliest, const Strings& samples,
                                          const LayoutTest& test);

}  // namespace judge
