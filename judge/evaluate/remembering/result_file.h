#pragma once

#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/files.h"
#include "base/units.h"
#include "model/verdict.h"

namespace judge {

struct StoredResult {
    Verdict verdict = Verdict::JE;
    std::string gist = {};  ///< What another run has to agree on.
    Duration cpu{};         ///< The solution's, if it is of one,
    Duration wall{};        ///< and likewise.
    std::string packed = {};
    std::vector<std::pair<std::string, std::string>> notes = {};  ///< What the user was told meanwhile, by topic.

    auto members() { return std::tie(verdict, gist, cpu, wall, packed, notes); }
};

/// With their keys, the most useful first.
using StoredResults = std::vector<std::pair<std::string, StoredResult>>;

/// None if the file is missing or damaged, or was written for another `harness`.
StoredResults read_results(const fs::path& file, const std::string& harness);

/// For a process that is to read and then write the file. Without it if that cannot be had.
Descriptor lock_results(const fs::path& file);

/// Writes as many as fit into the size limit. A failure is silent, as it only costs time.
void write_results(const fs::path& file, const std::string& harness, StoredResults results);

}  // namespace judge
