#pragma once

#include <optional>
#include <string>

#include "corpus/generation.h"

namespace judge {

struct GenerateRequest {
    Problem problem;
    bool update = false;  ///< New hashes take the place of those on record.
};

struct GenerateResult {
    std::string problem;
    std::optional<Generation> generation = {};  ///< There is none if the problem has no recipe.
    fs::path hashes_file = {};                  ///< It is empty if the recipe records no hashes.
};

/// Writes the missing answers, makes the generated cases, and checks or records their hashes.
GenerateResult generate_cases(const JobContext& context, GenerateRequest request);

}  // namespace judge
