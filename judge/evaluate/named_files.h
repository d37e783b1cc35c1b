#pragma once

#include <string_view>
#include <vector>

#include "model/problem.h"

namespace judge {

/// The files that a program's source or executable names for its input and its output, such as cow.in and cow.out.
/// A pair counts only if both are named. With a bare ".in" and ".out", any word in quotes may be their stem.
std::vector<NamedFiles> files_named_in(std::string_view program);

/// Those that the problem demands, or else those that the program names.
std::vector<NamedFiles> named_files_for(const Task& task, const fs::path& program);

/// Puts a copy of the input into `scratch` under each name. Returns their size.
Bytes provide_named_inputs(const std::vector<NamedFiles>& names, const std::string& input, const fs::path& scratch);

/// The pair whose output the program has written, or null. A link does not count, as it might lead to the answer.
/// Nor does an empty file if `has_printed`: a template may open one and never use it.
const NamedFiles* named_files_used(const std::vector<NamedFiles>& names, const fs::path& scratch, bool has_printed);

}  // namespace judge
