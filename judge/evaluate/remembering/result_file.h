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
    std::string gist = {};  ///< Another run has to agree on these bytes.
    Duration cpu{};         ///< The two times are set only for a solution's run.
    Duration wall{};
    std::string packed = {};
    std::vector<std::pair<std::string, std::string>> notes = {};  ///< Each is a topic and its text.

    auto members() { return std::tie(verdict, gist, cpu, wall, packed, notes); }
};

/// Each result comes with its key, and the most useful come first.
using StoredResults = std::vector<std::pair<std::string, StoredResult>>;

/// Returns none if the file is missing or damaged, or was written for another `harness`.
StoredResults read_results(const fs::path& file, const std::string& harness);

/// Locks the file for a process that is to read and then write it. If no lock can be had, the process goes on without.
Descriptor lock_results(const fs::path& file);

/// Writes as many as fit into the size limit. A failure is silent, as it only costs time.
void write_results(const fs::path& file, const std::string& harness, StoredResults results);

}  // namespace judge
