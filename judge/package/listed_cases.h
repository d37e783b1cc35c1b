#pragma once

#include <string>

#include "package/formats/formats.h"

namespace judge {

/// The problem with all the cases that it lists, in place of those that were found in the folder `part`. What is not
/// stored is left to its recipe, and what that cannot make is an Error.
Problem with_listed_cases(Description description, const fs::path& part);

/// The problem with only the cases that were found, unscored. Those that it lists have their own rules, and its recipe
/// makes the answers that they lack.
Problem with_found_cases(Description description);

std::string note_on_passing_over(const fs::path& first, std::size_t count, std::string_view reason);

}  // namespace judge
