#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/problem.h"

namespace judge {

struct CasesBeside {
    std::vector<Problem> places;
    Strings unread;  ///< Each says why something that looks like cases is not among them.
};

/// Reads the cases that lie directly in a solution's folder. What searches have left there is not among them.
Problem cases_in_own_folder(const fs::path& folder);

/// Finds each place with cases beside a solution, in this order: CPH's file for it, test/ and tests/, its own folder,
/// and folders or zips that are called as it is, or as samples/ is. `load` reads one of those.
CasesBeside cases_beside(const fs::path& solution, const std::function<Problem(const fs::path&)>& load);

/// Whether the folder has cases with answers, and no source. One with thousands of files is not searched.
bool holds_only_cases(const fs::path& folder);

/// Returns another folder beside the solution that has cases, and is not known to be another solution's.
std::optional<fs::path> other_folder_with_cases(const fs::path& solution);

}  // namespace judge
