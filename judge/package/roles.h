#pragma once

#include <string_view>
#include <vector>

#include "base/error.h"

// What the sources in a problem's folder are for, where no operand or flag says.

namespace judge {

constexpr std::string_view kReferenceStem = "brute";
constexpr std::string_view kGeneratorStem = "gen";

/// Whether its extension is that of a known language, the user's own among them.
bool is_called_as_source(const fs::path& file);

/// Returns the sources in the folder that may be the solution: main.*, or else all that have no other role. The files
/// that are `taken` have one, and so have brute.*, gen.*, a checker that is a function, a unit test, a module that
/// another source imports and that is no program itself, and what the folder's judge.yaml names.
std::vector<fs::path> possible_solutions(const fs::path& folder, const std::vector<fs::path>& taken = {});

/// Returns the folder that the solution lies in, or that of its Cargo project.
fs::path folder_of_solution(const fs::path& solution);

/// Returns the source with that stem beside the solution, or an empty path. It is an Error if there are two, which
/// `flag` chooses between.
fs::path source_beside(const fs::path& solution, std::string_view stem, std::string_view flag);

}  // namespace judge
