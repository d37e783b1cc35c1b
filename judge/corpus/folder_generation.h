#pragma once

#include <vector>

#include "corpus/generation.h"
#include "corpus/recipe_programs.h"

namespace judge {

/// What the folders of one generation share.
struct GenerationState {
    const JobContext& context;
    const Problem& problem;
    HashPolicy policy;
    bool forks;
    HashRecord record{problem, policy, context.observer};
    RecipePrograms programs{context, problem};
    Generation result = {};
};

/// Brings the files in `folder` up to date, and adds `cases` to the result. They are all of the wanted ones whose files
/// belong there, and `group` is what their names have before the last slash.
void generate_into(const fs::path& folder, const std::string& group, const std::vector<const Case*>& cases,
                   GenerationState& state);

}  // namespace judge
