#include "store/hashing.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "base/interrupt.h"
#include "base/sha256.h"
#include "store/file_stamp.h"

namespace judge {
namespace {

struct FolderHasher {
    const FileDigest& digest;
    const FolderPart& part;
    Sha256 hash = {};
    /// Links may lead to a folder again, or in a circle. It then counts by the name under which it was first entered.
    std::map<std::pair<dev_t, ino_t>, std::string> first_names = {};

    void add(const fs::path& path, const std::string& name) {
        hash.add_field(name);
        struct stat status{};
        if (stat(path.c_str(), &status) != 0 || !S_ISDIR(status.st_mode)) {
            hash.add((status.st_mode & S_IXUSR) != 0 ? "x" : "-")
                .add_field(digest ? digest(path) : FileStamp(status).text());
            return;
        }
        throw_if_interrupted();
        const auto [first, is_new] = first_names.try_emplace({status.st_dev, status.st_ino}, name);
        hash.add("/").add_field(first->second);
        if (!is_new || (!part.is_deep && !name.empty())) return;
        for (const fs::path& entry : sorted_entries(path)) {
            if (!part.is_left_out || !part.is_left_out(entry)) add(entry, name + '/' + entry.filename().native());
        }
    }
};

}  // namespace

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::error_code unreadable;
    std::vector<fs::path> entries(fs::directory_iterator(folder, unreadable), {});
    std::ranges::sort(entries, {}, &fs::path::native);
    return entries;
}

std::string hash_of_folder(const fs::path& top, const FileDigest& digest, const FolderPart& part) {
    FolderHasher hasher{digest, part};
    hasher.add(top, "");
    return hasher.hash.finish();
}

std::string FileHashes::of_file(const std::string& path) {
    if (path.empty()) return {};
    std::unique_lock lock(mutex_);
    if (const auto known = files_.find(path); known != files_.end()) return known->second.hash;
    lock.unlock();
    // The stamp is taken first, so that a write during the reading shows as a change.
    const std::string stamp = stamped_path(path);
    const bool reads = basis_ == By::contents && access(path.c_str(), R_OK) == 0 && fs::is_regular_file(path);
    Hashed hashed{stamp, reads ? sha256_of_file(path) : stamp};
    lock.lock();
    return files_.try_emplace(path, std::move(hashed)).first->second.hash;
}

std::string FileHashes::of_folder(const fs::path& folder) {
    return folder.empty() ? "" : hash_of_folder(folder, [this](const std::string& file) { return of_file(file); });
}

std::string FileHashes::a_changed_file() {
    const std::lock_guard lock(mutex_);
    const auto changed =
        std::ranges::find_if(files_, [](const auto& file) { return stamped_path(file.first) != file.second.stamp; });
    return changed == files_.end() ? "" : changed->first;
}

}  // namespace judge
