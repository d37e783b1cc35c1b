#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "base/error.h"

namespace judge {

/// Tells when files are saved. It looks at them by name, over and over, so it does not matter whether an editor
/// writes in place or renames, nor whether the file system can send notifications.
class WatchedFiles {
public:
    /// Remembers how the file is now. For a folder it remembers the names in it, except for those in `ignored`.
    void add(const fs::path& path);

    std::set<fs::path> ignored;

    /// Looks only if the last look was long enough ago. Any number of threads may ask.
    bool have_changed();

    /// Returns when something has changed and then stayed as it is for a moment.
    void wait();

private:
    std::string state_of(const fs::path& path) const;

    std::mutex mutex_;
    std::map<std::string, std::string> states_;
    std::chrono::steady_clock::time_point next_look_;
    bool changed_ = false;
};

}  // namespace judge
