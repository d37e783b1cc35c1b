#include "sandbox/process/readable.h"

#include <algorithm>
#include <set>

#include "base/paths.h"
#include "sandbox/launcher/protocol.h"

namespace judge {
namespace {

void cover(const fs::path& path, const std::vector<fs::path>& hidden, std::set<std::string>& paths) {
    if (std::ranges::find(hidden, path) != hidden.end()) return;
    if (std::ranges::none_of(hidden, [&](const fs::path& secret) { return is_within(secret, path); })) {
        paths.insert(path);
        return;
    }
    paths.insert(path.native() + launcher::kNamesOnly);  // Python lists a folder before it imports from it.
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, unreadable)) {
        // A link's target may be what is to be hidden.
        if (entry.is_symlink()) {
            paths.insert(entry.path());
        } else {
            cover(entry.path(), hidden, paths);
        }
    }
}

void add_links_on_way(const fs::path& path, std::set<std::string>& paths) {
    fs::path reached;
    for (const fs::path& name : path) {
        std::error_code no_link;
        const fs::path target = fs::read_symlink(reached / name, no_link);
        if (no_link) {
            reached = (reached / name).lexically_normal();
            continue;
        }
        if (paths.insert(reached / name).second) add_links_on_way(reached / target, paths);
        reached = fs::canonical(reached / name, no_link);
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

std::vector<fs::path> with_system_folders(std::vector<fs::path> wanted) {
    wanted.insert(wanted.end(), kSystemFolders.begin(), kSystemFolders.end());
    return wanted;
}

Strings readable_paths(const std::vector<fs::path>& wanted, const std::vector<fs::path>& hidden) {
    const std::vector<fs::path> secrets = those_that_exist(hidden);
    std::set<std::string> paths;
    for (const fs::path& path : wanted) {
        std::error_code missing;
        const fs::path real = fs::canonical(path, missing);
        if (missing) continue;
        cover(real, secrets, paths);
        if (real != path) add_links_on_way(path, paths);
    }

    // Each path is a rule to add for every run, so those inside another are left out.
    Strings outermost;
    for (const std::string& path : paths) {
        if (outermost.empty() || !is_within(path, outermost.back())) outermost.push_back(path);
    }
    return outermost;
}

}  // namespace judge
