#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "corpus/hash_record.h"
#include "evaluate/job_context.h"
#include "model/problem.h"

namespace judge {

struct Generation {
    std::map<std::string, Case> cases = {};  ///< By name, with their files. Without those that have a fault.
    CacheEntry in_cache = {};                ///< Where they lie, if not in the problem's folder.
    std::size_t made = 0;
    std::size_t kept = 0;   ///< From an earlier run. A case that the problem stores is neither.
    bool recorded = false;  ///< The file of hashes was written.
    Strings faults = {};
};

/// The problem with its recipe's headers written into the cache, where its own programs find them.
Problem with_recipes_headers(Cache& cache, Problem problem);

struct GenerationOptions {
    std::function<bool(const std::string&)> wanted = {};  ///< If given, only these cases are made.
    bool forks = false;                                   ///< See evaluate/served_runs.h.
};

/// Makes what the problem's recipe calls for and is not there yet. A generator or reference that fails is an Error.
Generation generate(const JobContext& context, const Problem& problem, HashPolicy policy,
                    const GenerationOptions& options = {});

}  // namespace judge
