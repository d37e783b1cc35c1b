#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "evaluate/job_context.h"
#include "model/problem.h"

namespace judge {

/// What becomes of the hashes that a problem records for its generated files.
enum class HashPolicy {
    reuse,   ///< Files that have their recorded hashes are taken as they are.
    check,   ///< Whatever a changed generator or reference would make is compared with the recorded hashes too.
    update,  ///< Whatever they make is recorded.
};

struct Generation {
    std::vector<Case> cases = {};           ///< Without those that have a fault.
    std::shared_ptr<const void> hold = {};  ///< On their folder, if that is in the cache.
    std::size_t made = 0;
    std::size_t kept = 0;
    bool recorded = false;  ///< The file of hashes was written.
    Strings faults = {};
};

/// Makes what the problem's recipe calls for and is not there yet; only the `wanted` cases if that is given.
/// A generator or reference that fails is an Error.
Generation generate(const JobContext& context, const Problem& problem, HashPolicy policy,
                    const std::function<bool(const std::string&)>& wanted = {});

/// Has the reference answer a package's stored inputs that have no answer file. Returns the files that it wrote.
std::vector<fs::path> write_missing_answers(const JobContext& context, const Problem& problem);

}  // namespace judge
