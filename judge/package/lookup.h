#pragma once

#include <string>
#include <vector>

#include "model/problem.h"
#include "toolchain/cache.h"

namespace judge {

/// A problem, and the part of it that was asked for.
struct Selection {
    Problem problem;
    std::string part = {};  ///< A case or group, if a path into a package was given. Empty for all.
};

/// `given` is a path, or the name of a problem: in the kit around the working folder or `near`, else in the installed
/// one.
Selection find_cases(const std::string& given, Cache& cache, const fs::path& near = {});

/// The problem that a solution belongs to, else its cases in CPH, else test/ or tests/ beside it, else its own folder.
Selection find_cases_for(const fs::path& solution, Cache& cache);

/// For a solution that is to be tried on new inputs: the problem that it or `input` belongs to, else what lies beside
/// it, which may have no cases. `input` may be empty.
Problem find_problem_for(const fs::path& solution, const fs::path& input, Cache& cache);

/// Those that find_cases() knows from the working folder.
std::vector<std::string> problem_names(const fs::path& near = {});

/// The kit around the working folder, else that folder itself.
fs::path kit_at_hand();

/// The package around the working folder, else all problems of the kit around it, else those of the installed one.
std::vector<fs::path> problems_at_hand();

}  // namespace judge
