#pragma once

#include <string_view>

#include "toolchain/graders/plan.h"

namespace judge {

/// Builds a function with the first of the request's graders that is in its language.
Build build_with_grader(BuildRequest request, const SourceFiles& own, const GraderTools& tools);

/// What becomes of a solution that has no grader. `language` completes "it is ...".
Build lacks_grader(const BuildRequest& request, std::string_view language);

}  // namespace judge
