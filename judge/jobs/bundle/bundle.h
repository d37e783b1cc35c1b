#pragma once

#include <string>

#include "toolchain/toolchain.h"

namespace judge {

struct BundleRequest {
    std::string solution;
    std::string output = "-";  ///< The caller will write the bundle there.
};

/// Returns the solution with its local headers put in. It is an Error if writing that would destroy another file.
std::string bundle_solution(Toolchain& toolchain, const BundleRequest& request);

}  // namespace judge
