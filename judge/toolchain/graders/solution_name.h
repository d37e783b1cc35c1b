#pragma once

#include <set>
#include <string>

#include "source/source_files.h"
#include "toolchain/build.h"
#include "toolchain/tool.h"

namespace judge {

// A grader imports the solution under a name of its own choice: CMS's under the task's, task-maker's as `solution` or
// `source`. These functions find that name. Other solutions may lie beside the grader, and after a wrong guess one of
// them would answer in the solution's place, so where there is doubt there is no choice.

/// Whether a grader in this language gets the solution as a module, by its file's name.
bool imports_modules(const Language& language);

/// The task's name, or a word for "solution".
bool is_usual_solution_name(const std::string& name, const BuildRequest& request);

/// Files that the solution could take the place of, relative to the grader's folder. Some may not be there.
struct GraderParts {
    std::set<std::string> files = {};
    std::set<std::string> direct = {};  ///< Those that the grader itself names.

    void remove(const std::string& file) {
        files.erase(file);
        direct.erase(file);
    }
};

/// What the grader imports, and those in turn; but for `solution` and what only that imports. Installed modules are
/// among those that are not there.
GraderParts files_imported_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                              const std::string& solution = {});

/// Leaves out the modules that this Python has itself, unless the solution's is plain without asking it.
GraderParts without_installed(GraderParts parts, const BuildRequest& request, const fs::path& grader,
                              const SourceFiles& own, const Tool& python);

/// Which of the files in a grader's #include lines are meant.
enum class Included {
    missing,    ///< A source, or a header with a word for "solution" as its name, that is not there.
    templates,  ///< A source beside it that has a usual name, or the solution's.
    with_code,
};
GraderParts files_included_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                              Included which);

/// The one that the solution is to replace. Empty if that is not clear.
std::string choose_solution_file(const GraderParts& parts, const BuildRequest& request, const fs::path& grader,
                                 const SourceFiles& own);

/// Whether a C or C++ file has more than declarations of functions.
bool has_code(const fs::path& file);

}  // namespace judge
