#pragma once

#include <set>
#include <string>
#include <string_view>

#include "source/language.h"

namespace judge {

// Pascal's units and Haskell's modules state their own names, and their files must be called so. Pascal's names come in
// lower case, which is how its compiler finds a file whatever the spelling.

bool declares_modules(const Language& language);

/// Empty for a whole program.
std::string module_declared_in(std::string_view text, const Language& language);

/// The standard ones too.
std::set<std::string> modules_used_in(std::string_view text, const Language& language);

}  // namespace judge
