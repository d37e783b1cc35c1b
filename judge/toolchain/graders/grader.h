#pragma once

#include <map>
#include <optional>
#include <string>

#include "source/source_files.h"
#include "toolchain/build.h"
#include "toolchain/graders/solution_name.h"

namespace judge {

/// How a grader and a solution make one program.
struct GraderPlan {
    /// The grader and the neighbours that it imports, by their names in the build. Never another solution.
    std::map<std::string, fs::path> files;
    std::string start;         ///< The grader's name in the build,
    std::string solution;      ///< and that of the solution's main file.
    bool is_included = false;  ///< The grader has an #include for the solution, which is then not compiled again.
    std::string obstacle;      ///< Why this solution cannot be part of such a program.
    std::string doubt;         ///< Why it is not known how the grader gets any solution.
};

/// The first of the request's graders that is in this language.
std::optional<fs::path> grader_for(const BuildRequest& request, const Language& language);

/// In C and C++, the solution replaces one of the `included` files, or is linked if there is none.
GraderPlan plan_grader(const BuildRequest& request, const fs::path& grader, const SourceFiles& own, const Tool& tool,
                       Included included = Included::missing);

/// What becomes of a solution that has no grader. `language` completes "it is ...".
Build lacks_grader(const BuildRequest& request, std::string_view language);

/// Whether its text looks like that of a program that needs no grader.
bool is_whole_program(const SourceFiles& own, const fs::path& grader);

/// The cause in plain words, as a line, if the compiler's words are those of a common slip. Else empty.
std::string explain_grader_failure(const fs::path& solution, const fs::path& grader, std::string_view diagnostics);

}  // namespace judge
