#pragma once

#include <future>
#include <set>
#include <string_view>

#include "jobs/listen/companion.h"

namespace judge {

/// Builds a new problem's solution while the user reads its statement. That leaves in the cache whatever makes a later
/// build fast, such as a precompiled header.
class FirstBuilds {
public:
    /// Returns at once. Nothing is said of a failure, which the first test will meet again.
    void start(const PostedProblem& problem, const fs::path& solution);

private:
    std::set<std::string_view> judges_;  ///< All solutions start alike, so one build is enough for a judge's flags.
    std::future<void> last_;
};

}  // namespace judge
