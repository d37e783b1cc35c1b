#pragma once

#include <vector>

#include "model/problem.h"
#include "source/language.h"

namespace judge {

/// A folder in which each source, script and folder is somebody's solution.
struct SolutionFolder {
    std::vector<fs::path> solutions;  ///< In natural order.
    Strings others;                   ///< The names of what is none, and is not the problem's own either.
};

SolutionFolder list_solutions(const fs::path& folder, const Problem& problem, const std::vector<Language>& languages);

}  // namespace judge
