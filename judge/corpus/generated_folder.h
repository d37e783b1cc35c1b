#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "base/files.h"
#include "corpus/hash_list.h"

namespace judge {

/// A file that has been made and is not in place yet.
struct DraftFile {
    std::unique_ptr<PendingFile> file = {};  ///< Null if the one on disk is current.
    std::string hash = {};
    std::string ingredients = {};  ///< A hash of all that it is made from.
};

/// A folder of generated files, locked against other processes for as long as this lives. A stamp file in it remembers
/// what was last made there, and from what. Any number of threads may use it, each on files of its own.
class GeneratedFolder {
public:
    explicit GeneratedFolder(fs::path path);

    const fs::path& path() const { return path_; }
    std::string path_of(const std::string& file) const { return path_.native() + '/' + file; }

    /// Hashes the file, if it is there.
    void look_at(const std::string& file);
    /// Of a file that was looked at or placed. Empty if it is not there.
    std::string hash_on_disk(const std::string& file) const;
    /// Whether what was last made under this name had this hash.
    bool was_made(const std::string& file, const std::string& hash) const;

    /// Calls `write` unless the file on disk was made from these ingredients, and that is to be trusted.
    DraftFile draft(const std::string& file, const std::string& ingredients, bool trusts_stamps,
                    const std::function<void(PendingFile&)>& write) const;
    void place(const std::string& file, const DraftFile& made);

    void load_stamps();
    void save_stamps();

private:
    fs::path path_;
    Descriptor lock_;
    mutable std::mutex mutex_;
    HashList on_disk_;
    HashList stamps_;
    bool has_new_stamps_ = false;
};

}  // namespace judge
