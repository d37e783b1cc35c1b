#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/problem.h"
#include "toolchain/toolchain.h"

namespace judge {

/// The hash is the same for the shards of one job, on whichever machines and in whichever folders they run.
/// `options` are the words of the command line that can change its results.
std::string job_hash(const Toolchain& toolchain, const Strings& options, std::span<const Problem> problems,
                     const std::vector<const Case*>& cases, const std::vector<fs::path>& solutions);

}  // namespace judge
