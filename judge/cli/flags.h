#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/grammar.h"

namespace judge {

using Flags = std::vector<Flag>;

inline Flags operator+(Flags left, const Flags& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

// The groups of options that several commands share.

Flags limit_flags();
Flags jury_flags();
Flags validator_flags();
Flags worker_flags();
Flags report_flags();

/// The option's value, also for the environment variable JUDGE_CONTAINMENT.
Containment containment_from(std::string_view option, const std::string& text);

}  // namespace judge
