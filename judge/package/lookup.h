#pragma once

#include <string>
#include <vector>

#include "model/problem.h"
#include "package/beside.h"
#include "store/cache.h"

namespace judge {

/// A problem, and the part of it that was asked for.
struct FoundProblem {
    Problem problem;
    std::string part = {};  ///< A case or group, if a path into a package was given. Empty for all.
};

/// Whether it is an executable, a script, or a source in a common language or in that of `solution`.
bool looks_like_program(const fs::path& file, const fs::path& solution);

/// `given` is a path, or the name of a problem: in the kit around the working folder or `near`, else in the installed
/// one.
FoundProblem find_cases(const std::string& given, Cache& cache, const fs::path& near = {});

/// Those that are `given`. Else the problem that the solution belongs to, else the first of those in beside.h, with
/// its counterexamples. `taken` are the programs that flags name, and so are no other solutions.
FoundProblem find_cases_for(const fs::path& solution, const std::string& given, Cache& cache,
                            const std::vector<fs::path>& taken = {});

/// The same for a command that can do without cases. It also takes the problem that `input`, if given, lies in.
/// `rest` gets what else lies beside the solution. Counterexamples are left out.
FoundProblem find_problem_for(const fs::path& solution, const std::string& given, const fs::path& input, Cache& cache,
                              CasesBeside* rest = nullptr);

/// Whole problems. With no names: the package around the working folder, else all problems of the kit around it, else
/// those of the installed one.
std::vector<Problem> find_problems(const Strings& names, Cache& cache);

/// Those that find_cases() knows from the working folder.
Strings problem_names(const fs::path& near = {});

/// The kit around the working folder, else that folder itself.
fs::path kit_at_hand();

}  // namespace judge
