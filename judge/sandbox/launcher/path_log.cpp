#include "sandbox/launcher/path_log.h"

#include <algorithm>

#include "base/path_text.h"
#include "sandbox/launcher/proc_files.h"

namespace judge::launcher {
namespace {

constexpr std::size_t kMostPaths = 100'000;
constexpr std::size_t kMostMade = 10'000;

std::string key_for(PathUse use, std::string_view path) {
    return std::string(1, static_cast<char>(use)).append(path);
}

}  // namespace

bool is_kernels(std::string_view path) {
    return lies_in(path, "/proc") || lies_in(path, "/sys") || (lies_in(path, "/dev") && !lies_in(path, "/dev/shm"));
}

void PathLog::add(const std::string& path, PathUse use) {
    if (!path.starts_with('/') || is_kernels(path)) return;
    if (lies_in(path, scratch_)) {
        // A link that the program has made may lead out.
        if (const std::string real = real_path(path); !lies_in(real, scratch_)) add(real, use);
        return;
    }
    std::string key = key_for(use, path);
    if (states_.contains(key) ||
        std::ranges::any_of(made_, [&](const std::string& made) { return lies_in(path, made); }))
        return;
    has_gap = has_gap || states_.size() >= kMostPaths || made_.size() >= kMostMade;
    if (has_gap) return;
    const std::string& state = states_[std::move(key)] = state_of(path, use);
    if (use == PathUse::written && state.empty()) made_.push_back(path);
}

void PathLog::add_executed(const std::string& path) {
    if (states_.contains(key_for(PathUse::opened, path))) return;
    add(path, PathUse::opened);
    const std::string start = read_proc(path);
    const std::size_t first = start.starts_with("#!") ? start.find_first_not_of(" \t", 2) : std::string::npos;
    if (first != std::string::npos)
        add(start.substr(first, start.find_first_of(std::string_view(" \t\n\0", 4), first) - first), PathUse::opened);
}

std::string PathLog::take() {
    std::string records;
    for (const auto& [key, state] : states_) {
        // A file that was opened stands for a look at it too.
        const bool is_implied = key.front() == static_cast<char>(PathUse::looked_for) &&
                                states_.contains(key_for(PathUse::opened, std::string_view(key).substr(1)));
        if (!is_implied) records.append(key).append(1, '\0').append(state).append(1, '\0');
    }
    states_.clear();
    made_.clear();
    return records;
}

}  // namespace judge::launcher
