#pragma once

#include <set>
#include <string>

#include "toolchain/build.h"
#include "toolchain/source_files.h"

namespace judge {

// A grader imports the solution under a name of its own choice: CMS's under the task's, task-maker's as `solution` or
// `source`. These functions find that name. Other solutions may lie beside the grader, and after a wrong guess one of
// them would answer in the solution's place, so where there is doubt there is no choice.

/// Whether a grader in this language gets the solution as a module, by its file's name.
bool imports_modules(const Language& language);

/// The task's name, or a word for "solution".
bool is_usual_solution_name(const std::string& name, const BuildRequest& request);

/// The files that the grader imports, and that those import in turn, relative to its folder; but for `solution` and
/// what only that imports. Some may not be there.
std::set<std::string> files_imported_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                                        const std::string& solution = {});

/// Those of the files in the grader's #include lines that may stand for the solution: by their names, or if
/// `has_solution_beside`, any that have code.
std::set<std::string> files_included_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                                        bool has_solution_beside);

/// The one of those files that the solution is to replace. Empty if that is not clear.
std::string choose_solution_file(const std::set<std::string>& files, const BuildRequest& request,
                                 const fs::path& grader, const SourceFiles& own);

/// Whether a C or C++ file has more than declarations of functions.
bool has_code(const fs::path& file);

/// Every name in a source's code.
std::set<std::string> names_in(std::string_view text, const Language& language);

/// Its functions and classes, and perhaps some other names.
std::set<std::string> names_defined_in(std::string_view text, const Language& language);

/// Whether the solution defines a name that the grader uses and does not define itself.
bool defines_for(const fs::path& grader, const SourceFiles& own);

}  // namespace judge
