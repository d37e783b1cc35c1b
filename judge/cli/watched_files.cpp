#include "cli/watched_files.h"

#include <algorithm>
#include <utility>

#include "base/interrupt.h"
#include "base/paths.h"
#include "base/units.h"
#include "store/file_stamp.h"

namespace judge {
namespace {

constexpr std::chrono::milliseconds kBetweenLooks{50};

}  // namespace

std::string WatchedFiles::state_of(const fs::path& path) const {
    std::error_code gone;
    if (!fs::is_directory(path, gone)) return stamped_path(path);
    std::size_t names = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, gone)) {
        if (!is_clutter(entry.path().filename().native()) && !ignored.contains(entry.path()))
            names += fs::hash_value(entry.path());
    }
    return std::to_string(names);
}

void WatchedFiles::add(const fs::path& path) {
    if (!path.empty() && !states_.contains(path)) states_[path] = state_of(path);
}

bool WatchedFiles::have_changed() {
    const std::lock_guard lock(mutex_);
    const Clock::time_point start = Clock::now();
    if (changed_ || start < next_look_) return changed_;
    for (auto& [path, state] : states_) {
        const std::string now = state_of(path);
        changed_ = std::exchange(state, now) != now || changed_;
    }
    // However many files there are, looking takes a small share of the time.
    next_look_ = Clock::now() + std::max<Clock::duration>(kBetweenLooks, 10 * (Clock::now() - start));
    return changed_;
}

void WatchedFiles::wait() {
    while (!have_changed()) sleep_for(kBetweenLooks);
    while (std::exchange(changed_, false)) {
        sleep_for(kBetweenLooks);
        next_look_ = {};
        have_changed();
    }
}

}  // namespace judge
