#pragma once

#include <map>
#include <mutex>
#include <string>
#include <utility>

#include "store/hashing.h"

namespace judge {

/// Hashes the files that a program may read without being given them. Any number of threads may use it.
class Surroundings {
public:
    /// Nothing below `cache` counts as part of a library.
    Surroundings(FileHashes& hashes, fs::path cache) : hashes_(hashes), cache_(std::move(cache)) {}

    /// Hashes the files whose names go on from this file's stem, as `1.hint` and `1.ans.alt` do for `1.in`.
    std::string of_namesakes(const fs::path& file);
    /// Hashes what a script may read beside it: the files, and the folders that a script there names. A file that looks
    /// like a report or a log counts only if it is named too.
    std::string of_neighbours(const fs::path& script);

    /// Libraries may have gigabytes, so this goes by stamps. Without `is_deep` only the files that lie directly in the
    /// folder count, and the names of the folders there.
    std::string of_library(const fs::path& path, bool is_deep);

private:
    using PathsByName = std::map<std::string, fs::path>;

    const PathsByName& files_in(const fs::path& folder);

    FileHashes& hashes_;
    fs::path cache_;
    std::mutex mutex_;
    std::map<fs::path, PathsByName> listings_;
    std::map<std::pair<fs::path, bool>, std::string> libraries_;
};

}  // namespace judge
