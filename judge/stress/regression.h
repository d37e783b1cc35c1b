#pragma once

#include <string>

#include "stress/input_tester.h"

namespace judge {

/// Writes the input to `path`, and the answer beside it as .ans.
void write_question(const TextCase& text_case, const fs::path& path);

/// The first of STEM-1.in, STEM-2.in and so on in `folder` that replaces nothing, or that holds this input already.
fs::path unused_case_path(const fs::path& folder, const std::string& stem, const TextCase& text_case);

/// Adds a case to a package's secret ones, or to loose ones. Returns the path of its input.
fs::path add_regression_case(const Problem& problem, const TextCase& text_case, const std::string& description);

}  // namespace judge
