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
#include "source/source_files.h"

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
        if (std::error_code gone; fs::is_regular_file(path, gone)) listing->second.emplace(path.filename(), path);
    }
    return listing->second;
}

std::string FileHashes::of_namesakes(const fs::path& file) {
    const Listing& files = files_in(file.parent_path());
    const std::string stem = file.stem();
    Sha256 hash;
    if (files.contains(stem)) hash.add_field(of_file(files.at(stem)));
    for (auto other = files.lower_bound(stem + '.'); other != files.end() && other->first.starts_with(stem + '.');
         ++other)
        hash.add_field(other->first).add_field(of_file(other->second));
    return hash.finish();
}

std::string FileHashes::of_neighbours(const fs::path& script) {
    const fs::path folder = script.parent_path();
    const auto ends_as = [](const fs::path& file, const Strings& endings) {
        return std::ranges::count(endings, file.extension().native()) > 0;
    };
    std::string code;
    for (const auto& [name, file] : files_in(folder)) {
        if ((file == script || ends_as(file, {".py", ".sh"})) && access(file.c_str(), R_OK) == 0)
            code += read_start(file, mebibytes(1));
    }
    const std::vector<std::string_view> words = names_and_signs(code);
    const std::set<std::string_view> known(words.begin(), words.end());
    const auto is_named = [&](const std::string& name) {
        return std::ranges::all_of(names_and_signs(name), [&](std::string_view word) { return known.contains(word); });
    };
    Sha256 hash;
    for (const fs::path& path : sorted_entries(folder)) {
        const std::string name = path.filename();
        if (is_clutter(name)) continue;
        if (std::error_code gone; fs::is_directory(path, gone)) {
            if (is_named(name)) hash.add_field(of_library(path, true));
        } else if (!ends_as(path, {".json", ".xml", ".html", ".csv", ".log", ".txt"}) || is_named(path.stem())) {
            hash.add_field(name).add_field(of_file(path));
        }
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

std::string FileHashes::a_changed_file() {
    const std::lock_guard lock(mutex_);
    const auto changed =
        std::ranges::find_if(files_, [](const auto& file) { return state_of(file.first) != file.second.state; });
    return changed == files_.end() ? "" : changed->first;
}

}  // namespace judge
