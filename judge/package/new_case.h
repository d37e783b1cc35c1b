#pragma once

#include <string>

#include "model/problem.h"

namespace judge {

/// An Error for a problem in a zip or in the installed kit, where a change would be lost or is not the user's to make.
void require_writable(const Problem& problem);

/// The settings that a new input is judged under: those of the generated cases, else of the last stored one.
SharedSettings settings_for_new_cases(const Problem& problem);

/// Writes the input to `path`, and the answer beside it as .ans.
void write_case(const TextCase& text_case, const fs::path& path);

/// The first of STEM-1.in, STEM-2.in and so on in `folder` that replaces nothing, or that holds this case already.
fs::path unused_case_path(const fs::path& folder, const std::string& stem, const TextCase& text_case);

/// Where a new case is saved: in a package, with the `original` that it was shrunk from if that is a stored secret
/// case, else in secret/ if there is a recipe, else with the last secret case.
Group group_for_new_case(const Problem& problem, const Case* original = nullptr);

/// Adds a case to that group. Returns the path of its input.
fs::path add_regression_case(const Problem& problem, const Group& group, const TextCase& text_case,
                             const std::string& description);

}  // namespace judge
