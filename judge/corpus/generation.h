#pragma once

#include <functional>
#include <string>
#include <vector>

#include "evaluate/job_context.h"
#include "model/problem.h"

namespace judge {

enum class HashPolicy {
    use,     ///< Files that have their recorded hashes are taken as they are.
    check,   ///< Whatever a changed generator or reference would make is held against the recorded hashes too.
    update,  ///< Whatever they make is recorded.
};

struct Generation {
    std::size_t made = 0;
    std::size_t kept = 0;
    bool recorded = false;  ///< The file of hashes was written.
    std::vector<std::string> faults = {};
};

/// Makes what the problem's plan calls for and is not there yet, and adds those cases to the problem; only the
/// `wanted` ones if that is given. A case with a fault is left out. A generator or reference that fails is an Error.
Generation generate(const JobContext& context, Problem& problem, HashPolicy policy,
                    const std::function<bool(const std::string&)>& wanted = {});

/// The same for a command that only needs the cases, so that any fault is an Error.
void complete_corpus(const JobContext& context, Problem& problem,
                     const std::function<bool(const std::string&)>& wanted = {});

/// Has the reference answer the designed inputs that have no answer file. Returns the files that it wrote.
std::vector<fs::path> write_missing_answers(const JobContext& context, Problem& problem);

}  // namespace judge
