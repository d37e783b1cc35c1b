#pragma once

#include <string_view>

#include "base/error.h"
#include "base/text.h"

namespace judge {

/// One line for each warning in a compiler's messages that is about a file in `folder`, as in "a.cpp:3: unused x".
/// The messages have their paths as shown() writes them.
Strings warnings_about(const fs::path& folder, std::string_view messages);

}  // namespace judge
