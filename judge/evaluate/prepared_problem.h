#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "evaluate/jury.h"

namespace judge {

/// A problem that is ready to be judged on. Only prepare/prepare.h makes one.
struct PreparedProblem {
    /// With the flags applied, and the generated cases in its tree.
    std::shared_ptr<const Problem> problem;
    /// Those that were asked for, in corpus order. They point into that tree.
    std::vector<const Case*> cases;
    Jury jury;
    Limits limits;

    PreparedProblem with_cases(std::vector<const Case*> others) const {
        return {problem, std::move(others), jury, limits};
    }
};

}  // namespace judge
