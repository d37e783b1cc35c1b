#include "evaluate/remembering/file_hashes.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <vector>

#include "base/files.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "base/sha256.h"

namespace judge {
namespace {

std::string state_in(const struct stat& status) {
    return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::string state_of(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? state_in(status) : "";
}

std::vector<fs::path> sorted_entries(const fs::path& folder) {
    std::error_code unreadable;
    std::vector<fs::path> entries(fs::directory_iterator(folder, unreadable), {});
    std::ranges::sort(entries, {}, &fs::path::native);
    return entries;
}

/// Goes through a folder by its names, following links, and enters no folder twice.
class Walk {
public:
    /// `visit` gets all but folders. Those that `enters` refuses are left out.
    template <typename Enters, typename Visit>
    void through(const fs::path& path, const Enters& enters, const Visit& visit) {
        struct stat status{};
        if (stat(path.c_str(), &status) != 0 || !S_ISDIR(status.st_mode)) return visit(path, status);
        if (!enters(path) || !entered_.emplace(status.st_dev, status.st_ino).second) return;
        throw_if_interrupted();
        for (const fs::path& entry : sorted_entries(path)) through(entry, enters, visit);
    }

private:
    std::set<std::pair<dev_t, ino_t>> entered_;
};

}  // namespace

std::string FileHashes::of_file(const std::string& path) {
    if (path.empty()) return {};
    std::unique_lock lock(mutex_);
    if (const auto known = files_.find(path); known != files_.end()) return known->second.hash;
    lock.unlock();
    Hashed hashed{.state = state_of(path)};
    hashed.hash = access(path.c_str(), R_OK) == 0 && fs::is_regular_file(path) ? sha256_of_file(path) : "unreadable";
    lock.lock();
    return files_.try_emplace(path, std::move(hashed)).first->second.hash;
}

std::string FileHashes::of_folder(const fs::path& folder) {
    if (folder.empty()) return {};
    Sha256 hash;
    Walk().through(
        folder,
        [&](const fs::path& inner) {
            hash.add_field(inner.lexically_relative(folder).native());
            return true;
        },
        [&](const fs::path& file, const struct stat& status) {
            hash.add_field(file.lexically_relative(folder).native()).add_field(of_file(file));
            hash.add((status.st_mode & S_IXUSR) != 0 ? "x" : "-");
        });
    return hash.finish();
}

const FileHashes::Listing& FileHashes::files_in(const fs::path& folder) {
    const std::lock_guard lock(mutex_);
    const auto [listing, is_new] = listings_.try_emplace(folder);
    for (const fs::path& path : is_new ? sorted_entries(folder) : std::vector<fs::path>()) {
        if (std::error_code gone; fs::is_regular_file(path, gone)) listing->second.emplace(path.stem(), path);
    }
    return listing->second;
}

std::string FileHashes::of_namesakes(const fs::path& file) {
    Sha256 hash;
    for (auto [other, end] = files_in(file.parent_path()).equal_range(file.stem()); other != end; ++other)
        hash.add_field(other->second.filename().native()).add_field(of_file(other->second));
    return hash.finish();
}

std::string FileHashes::of_files_in(const fs::path& folder) {
    Sha256 hash;
    for (const auto& [stem, file] : files_in(folder)) {
        if (!is_clutter(file.filename().native())) hash.add_field(file.filename().native()).add_field(of_file(file));
    }
    return hash.finish();
}

std::string FileHashes::of_library(const fs::path& path, bool is_deep) {
    const std::lock_guard lock(mutex_);
    if (const auto known = libraries_.find({path, is_deep}); known != libraries_.end()) return known->second;
    Sha256 hash;
    const auto enters = [&](const fs::path& folder) {
        const bool is_made_by_tools = folder.filename() == "__pycache__" || folder.filename() == ".git";
        if (!is_made_by_tools) hash.add_field(folder.native());
        return folder == path || (is_deep && !is_made_by_tools && folder != cache_);
    };
    Walk().through(path, enters, [&](const fs::path& file, const struct stat& status) {
        hash.add_field(file.native()).add_field(state_in(status));
    });
    return libraries_[{path, is_deep}] = hash.finish();
}

bool FileHashes::has_any_changed() {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(files_, [](const auto& file) { return state_of(file.first) != file.second.state; });
}

}  // namespace judge
