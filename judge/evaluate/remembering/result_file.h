#pragma once

#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/units.h"
#include "model/verdict.h"

namespace judge {

struct StoredResult {
    Verdict verdict = Verdict::JE;
    Duration cpu{};  ///< The solution's, if it is of one.
    std::string packed = {};
    std::vector<std::pair<std::string, std::string>> notes = {};  ///< What the user was told meanwhile, by topic.

    auto members() { return std::tie(verdict, cpu, packed, notes); }
};

/// With their keys, the most useful first.
using StoredResults = std::vector<std::pair<std::string, StoredResult>>;

/// None if the file is missing or damaged, or was written for another `harness`.
StoredResults read_results(const fs::path& file, const std::string& harness);

/// Writes as many as fit into the size limit. A failure is silent, as it only costs time.
void write_results(const fs::path& file, const std::string& harness, StoredResults results);

}  // namespace judge
