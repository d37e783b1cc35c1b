#pragma once

#include <set>
#include <string>

#include "toolchain/build.h"
#include "toolchain/source_files.h"

namespace judge {

// A grader imports the solution under a name of its own choice: CMS's under the task's, task-maker's as `solution` or
// `source`. These functions find that name in the grader's text.

/// Whether a grader in this language gets the solution as a module, by its file's name.
bool imports_modules(const Language& language);

/// The task's name, or a word for "solution".
bool is_usual_solution_name(const std::string& name, const BuildRequest& request);

/// The file name under which the grader imports or includes the solution. Empty if it does not, or that is unclear.
std::string name_for_solution(const BuildRequest& request, const fs::path& grader, const SourceFiles& own);

/// Every name in a source's code.
std::set<std::string> names_in(std::string_view text, const Language& language);

/// Its functions and classes, and perhaps some other names.
std::set<std::string> names_defined_in(std::string_view text, const Language& language);

/// Whether the solution defines a name that the grader uses and does not define itself.
bool defines_for(const fs::path& grader, const SourceFiles& own);

}  // namespace judge
