#pragma once

#include <string_view>

#include "base/text.h"

namespace judge {

/// The modules that a source's import statements name, as in "os.path", without the dots of a relative import. Prose
/// that only opens with "import" or "from" names none.
Strings python_imports_in(std::string_view source);

}  // namespace judge
