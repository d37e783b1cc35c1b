#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/error.h"

namespace judge {

/// Returns a text that differs whenever the file does, as sha256_of_file() does.
using FileDigest = std::function<std::string(const std::string& path)>;

/// With this digest a folder's hash goes by the stamps of its files, and reads none of them.
inline const FileDigest kByStamps;

/// Returns all that lies directly in a folder, hidden or not, sorted. A folder that cannot be read counts as empty.
std::vector<fs::path> sorted_entries(const fs::path& folder);

/// Says which part of a folder counts.
struct FolderPart {
    std::function<bool(const fs::path&)> is_left_out = {};  ///< This is asked of files and of folders.
    bool is_deep = true;  ///< If false, the folders inside count by their names alone.
};

/// Hashes what is below a folder: the relative names, each file's `digest`, and which files are executable. Links are
/// followed. `top` may be a single file too.
std::string hash_of_folder(const fs::path& top, const FileDigest& digest, const FolderPart& part = {});

/// Hashes each file once, and can tell whether one has been changed since. Any number of threads may use it.
class FileHashes {
public:
    /// Going by stamps reads no file, but takes a file that was only touched or copied for a new one.
    enum class By { contents, stamps };

    explicit FileHashes(By basis = By::contents) : basis_(basis) {}

    /// An empty path gives an empty text, here and for a folder.
    std::string of_file(const std::string& path);
    std::string of_folder(const fs::path& folder);

    /// Returns the path of a file that has changed since it was hashed, or an empty text if none has.
    std::string a_changed_file();

private:
    struct Hashed {
        std::string stamp;
        std::string hash;
    };

    By basis_;
    std::mutex mutex_;
    std::map<std::string, Hashed> files_;
};

}  // namespace judge
