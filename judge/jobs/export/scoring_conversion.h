// The two versions of the format score in different ways. These give a problem's groups the other version's rules,
// where every solution then gets the score that it had, and are an Error elsewhere.
#pragma once

#include "model/problem.h"

namespace judge {

inline bool has_legacy_scoring(const Problem& problem) {
    return problem.is_scored() && problem.root.scoring->needs_acceptance;
}

Group with_legacy_scoring(const Problem& problem);
Group with_current_scoring(const Problem& problem);

}  // namespace judge
