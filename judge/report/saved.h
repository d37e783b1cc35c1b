#pragma once

#include <string_view>
#include <vector>

#include "base/error.h"
#include "model/report.h"

namespace judge {

/// Reads what write_json() wrote. `file` is for messages.
Report read_json(std::string_view text, const fs::path& file);

struct SavedReport {
    fs::path file;
    Report report;
};

/// One report of them all, in which the shards of a job have become what a whole run would have given.
/// A shard that is missing or there twice is an Error.
Report merge(std::vector<SavedReport> saved);

}  // namespace judge
