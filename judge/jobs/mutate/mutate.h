#pragma once

#include <cstdint>
#include <string>

#include "evaluate/prepared_problem.h"
#include "model/mutation_result.h"

namespace judge {

struct MutationRequest {
    std::string reference;  ///< In place of the problem's own, unless empty.
    std::string generator;  ///< Likewise.
    std::uint32_t seed;
    Duration search_time;     ///< For each survivor.
    SharedSettings settings;  ///< For new inputs.
};

/// Tests the corpus by making small changes to a copy of the reference. The reference itself must pass.
MutationResult mutate(const JobContext& context, const PreparedProblem& prepared, const MutationRequest& request);

}  // namespace judge
