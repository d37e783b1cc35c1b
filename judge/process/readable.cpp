#include "process/readable.h"

#include <algorithm>
#include <set>

#include "base/paths.h"

namespace judge {
namespace {

void cover(const fs::path& path, const std::vector<fs::path>& hidden, std::set<std::string>& paths) {
    if (std::ranges::find(hidden, path) != hidden.end()) return;
    if (std::ranges::none_of(hidden, [&](const fs::path& secret) { return is_within(secret, path); })) {
        paths.insert(path);
        return;
    }
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, unreadable)) {
        // A rule on a link would be a rule on its target, which may be what is to be hidden.
        if (!entry.is_symlink()) cover(entry.path(), hidden, paths);
    }
}

std::vector<fs::path> those_that_exist(const std::vector<fs::path>& paths) {
    std::vector<fs::path> real;
    for (const fs::path& path : paths) {
        std::error_code missing;
        fs::path found = fs::canonical(path, missing);
        if (!missing) real.push_back(std::move(found));
    }
    return real;
}

}  // namespace

Strings readable_paths(const std::vector<fs::path>& wanted, const std::vector<fs::path>& hidden) {
    const std::vector<fs::path> secrets = those_that_exist(hidden);
    std::set<std::string> paths;
    for (const fs::path& path : those_that_exist(wanted)) cover(path, secrets, paths);

    // Each path is a rule to add for every run, so those inside another are left out.
    Strings outermost;
    for (const std::string& path : paths) {
        if (outermost.empty() || !is_within(path, outermost.back())) outermost.push_back(path);
    }
    return outermost;
}

}  // namespace judge
