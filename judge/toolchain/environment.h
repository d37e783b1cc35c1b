#pragma once

#include "base/text.h"

namespace judge {

/// Returns the user's environment, with messages in plain English so that they can be recognised.
Strings user_environment(const Strings& left_out = {});

/// Returns the same, sorted, and without what differs from one terminal or CI job to the next. What is made under it
/// can then have all of it in its key.
Strings lasting_environment(const Strings& left_out = {});

}  // namespace judge
