#pragma once

#include "base/text.h"

namespace judge {

struct Pair {
    std::string name;
    std::string input;
    std::string answer;  ///< Empty if there is none.

    bool operator==(const Pair&) const = default;
};

struct Pairing {
    std::vector<Pair> pairs;  ///< In natural order.
    Strings orphans;          ///< Answers without an input.
    Strings outranked;        ///< Such as 1.out beside 1.ans.
    Strings ambiguities;      ///< Each says which files clash, and why.
};

/// Finds the cases among relative paths, by their names alone. The order of `files` does not matter.
Pairing pair_files(Strings files);

/// Whether a folder of this name holds one half of each case, as in/ and out/ do.
bool holds_halves_of_cases(const std::string& folder_name);

}  // namespace judge
