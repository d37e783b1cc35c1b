#pragma once

#include <map>
#include <mutex>
#include <string>

#include "base/error.h"

namespace judge {

/// Hashes each file or folder once, and can tell whether a file has been changed since. Any number of threads may use
/// it.
class FileHashes {
public:
    /// Nothing below `cache` counts as part of a library.
    explicit FileHashes(fs::path cache) : cache_(std::move(cache)) {}

    /// Of its contents. Empty for an empty path.
    std::string of_file(const std::string& path);
    /// Of the names and contents of all that is below it, hidden or not, and of which files are executable.
    std::string of_folder(const fs::path& folder);
    /// Of the other files whose names go on from its stem, as `1.hint` and `1.ans.alt` do for `1.in`.
    std::string of_namesakes(const fs::path& file);
    /// Of what a script may read beside it: the files, and the folders that a script there names. A file that looks
    /// like a report or a log counts only if it is named too.
    std::string of_neighbours(const fs::path& script);

    /// Libraries may have gigabytes, so here a file's size and the time of its last change stand for its contents.
    /// That time cannot be set back. Without `is_deep` only what lies directly in the folder counts.
    std::string of_library(const fs::path& path, bool is_deep);

    /// Empty if there is none. Else a run may have met other contents than were hashed.
    std::string a_changed_file();

private:
    struct Hashed {
        std::string state;
        std::string hash;
    };
    using Listing = std::map<std::string, fs::path>;  ///< By the name.

    const Listing& files_in(const fs::path& folder);

    fs::path cache_;
    std::mutex mutex_;
    std::map<std::string, Hashed> files_;
    std::map<fs::path, Listing> listings_;
    std::map<std::pair<fs::path, bool>, std::string> libraries_;
};

}  // namespace judge
