#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem.h"
#include "model/result.h"

namespace judge {

/// In a longer run, the start of the program is a small part.
constexpr Duration kLongestQuickRun = std::chrono::milliseconds(20);

struct ScreenedCase {
    std::string input;
    std::string output;  ///< The reference's.
    Comparison comparison;

    std::size_t size() const { return input.size() + output.size(); }
};

/// One input for mutants to be tried on, and what is known of how the reference runs on it.
struct Trial {
    const Case* stored = nullptr;               ///< A case of the corpus,
    const TextCase* made = nullptr;             ///< or else a new one.
    std::vector<bool> reached = {};             ///< For each probe. Empty if that is not known.
    std::optional<ScreenedCase> screened = {};  ///< If it can be.
};

}  // namespace judge
