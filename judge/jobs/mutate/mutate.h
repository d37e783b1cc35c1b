#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "evaluate/job_context.h"
#include "model/mutation_result.h"
#include "prepare/overrides.h"

namespace judge {

struct MutateRequest {
    std::string problem;
    Strings only;
    // If these two are not empty, they take the place of the problem's own.
    std::string reference;
    std::string generator;
    std::optional<std::uint32_t> seed;
    Duration search_time = std::chrono::seconds(5);  ///< Each survivor is searched for so long at most.
    bool save = false;  ///< The cases will be saved, so a problem that cannot take them is refused at once.
    Overrides overrides;
};

struct MutateResult {
    MutationResult mutation;
    std::shared_ptr<const Problem> problem;
    std::string group_for_new_cases;  ///< The inputs that show the holes were judged by this group's rules.
};

/// Tests the corpus by making small changes to a copy of the reference. The reference itself must pass.
MutateResult mutate(const JobContext& context, const MutateRequest& request);

}  // namespace judge
