#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "source/source_files.h"
#include "toolchain/build.h"
#include "toolchain/tool.h"

// A grader expects the solution under a name of its own choice. Other solutions may lie beside it, and if one of them
// kept that name, it would answer in the solution's place. So each language lists the names that are possible, and
// choose_solution() takes one by a single rule, or asks for the key `solution_name`.

namespace judge {

/// How a grader and a solution make one program.
struct GraderPlan {
    /// The grader and the neighbours that it needs, by their names in the build. No other solution is among them.
    std::map<std::string, fs::path> files = {};
    std::string start = {};     ///< The grader's name in the build.
    std::string solution = {};  ///< The name of the solution's main file in the build.
    bool is_included = false;   ///< The grader has an #include for the solution, which is then not compiled again.
    std::vector<fs::path> handed_out = {};  ///< A confined build may read these where they lie.
    std::string misfit = {};                ///< Why this solution cannot be part of such a program, which makes it CE.
    std::string question = {};              ///< What the user has to settle before any solution gets a verdict.
};

struct GradedSolution {
    const BuildRequest& request;
    const fs::path& grader;
    const SourceFiles& own;

    /// The plan in which both keep their names, and are compiled together.
    GraderPlan side_by_side() const;
    /// `solution_name`, unless its extension shows that it is meant for a grader in another language.
    std::string stated_name() const;
};

struct GraderTools {
    const Tool& tool;
    Containment containment;
    Cache& cache;
    /// Builds the solution by a plan, or alone.
    std::function<Build(const BuildRequest&, const std::optional<GraderPlan>&)> build;
};

/// Whether `name` stands for this path, whatever the letter case, and with or without its extension.
bool is_name_of(const std::string& name, const fs::path& path);

struct SolutionChoice {
    std::string chosen = {};
    std::string question = {};  ///< Why none was chosen.
};

/// Takes the candidate that `stated` names. If that is empty, it takes the only one, or else the only one that is
/// called "solution" or has the task's name.
SolutionChoice choose_solution(const std::set<std::string>& candidates, const std::string& stated,
                               const std::string& task_name);

/// Plans for C and C++, where the solution is linked or takes the place of an included file.
GraderPlan plan_includes(const GradedSolution& task, const GraderTools& tools);

/// Plans for the languages in which the grader imports the solution.
GraderPlan plan_modules(const GradedSolution& task, const Tool& tool);

/// Plans for Java, which finds a class by its name alone.
GraderPlan plan_classes(const GradedSolution& task);

}  // namespace judge
