#pragma once

#include <string>

#include "model/problem.h"
#include "store/cache.h"

// The inputs that searches leave beside a solution. Only counterexamples are cases, and only of the solution that they
// are known to be for, since one folder may hold the solutions to several problems.

namespace judge {

constexpr const char* kCounterexampleStem = "counterexample";
constexpr const char* kDifferenceStem = "difference";  ///< Two solutions differ on it, and either may be right.
constexpr const char* kUnjudgedStem = "unjudged";      ///< The reference or the jury broke on it.

/// Whether the file is called as a search calls what it finds.
bool is_left_by_search(const fs::path& input);

/// Whether counterexamples beside the solution can join the problem's cases. They cannot if the problem has scores,
/// which they would change, or if it is a package and the solution does not lie at its top.
bool takes_counterexamples(const Problem& problem, const fs::path& solution);

/// Notes for which solution a counterexample was found, in case its folder has others.
void remember_finder(const Cache& cache, const fs::path& input, const fs::path& solution);

/// Adds the counterexamples beside the solution to the problem's cases: all if it is the only solution there but for
/// the programs that are `taken`, and else those that were found for it. The others get a note.
void add_counterexamples(Problem& problem, const fs::path& solution, const std::vector<fs::path>& taken,
                         const Cache& cache);

/// Says what to do about a counterexample that is no legal input.
std::string how_to_drop(const fs::path& input);

}  // namespace judge
