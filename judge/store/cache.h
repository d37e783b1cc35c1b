#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/files.h"
#include "model/observer.h"

namespace judge {

/// A folder in the cache. It is not evicted while a copy of this entry lives.
struct CacheEntry {
    fs::path folder;
    std::shared_ptr<const void> hold;
};

/// Hashes a folder of the cache, without the clutter and build caches that programs may leave there as they run.
std::string seal_of(const fs::path& folder);

/// The cache keeps folders by key, and is safe to share among threads and processes: an entry appears whole, by a
/// rename, and is held by a shared lock while in use. Past the capacity, the entries unused the longest are removed.
/// Where the cache cannot be written to, entries live in a temporary folder for as long as they are held.
class Cache {
public:
    Cache(const fs::path& root, Bytes capacity, Observer& observer);

    /// Returns nothing if there is no such entry, or if its files are not as they were stored.
    std::optional<CacheEntry> find(const std::string& key) const;

    /// `fill` puts the files into the folder that it is given, and may be called again if the disk is full.
    CacheEntry store(const std::string& key, const std::function<void(const fs::path&)>& fill);

    /// Stores an entry whose key is a hash of `origin` and of its own files.
    CacheEntry store_by_contents(const std::string& origin, const std::function<void(const fs::path&)>& fill);

    CacheEntry find_or_store(const std::string& key, const std::function<void(const fs::path&)>& fill) {
        const std::optional<CacheEntry> entry = find(key);
        return entry ? *entry : store(key, fill);
    }

    /// Finds an entry whose files may change after it is stored, and so does not check them.
    std::optional<CacheEntry> find_unchecked(const std::string& key) const;
    /// Finds an entry whose files may change, and makes an empty one if there is none. The first call makes
    /// trimming due.
    CacheEntry workspace(const std::string& key);

    void discard(const std::string& key) const;
    /// Storing does this too. A caller that is about to wait anyway can have it done sooner.
    void trim_if_due();
    /// Files that are added to a stored entry are not counted, so this makes trimming due.
    void note_unknown_growth() const { note_growth(Bytes{capacity_.count / 16}); }

    /// These keep a text by key. A failure is silent, and gives an empty text or false.
    std::string recall(const std::string& key) const;
    bool remember(const std::string& key, std::string_view text) const;
    void forget(const std::string& key) const;
    /// Locks out other processes that are to read a record and then write it. If no lock can be had, this one goes on
    /// without.
    Descriptor lock_records() const;

    /// The entries lie in this folder. It is empty if the user has no home folder.
    const fs::path& folder() const { return folder_; }
    Bytes size() const;
    Bytes capacity() const { return capacity_; }

private:
    /// Gives the key of an entry from the hash of its files.
    using Naming = std::function<std::string(const std::string&)>;

    CacheEntry store_as(const Naming& naming, const std::function<void(const fs::path&)>& fill);
    CacheEntry store_shared(const Naming& naming, const std::function<void(const fs::path&)>& fill);
    void make_folder() const;
    void note_growth(Bytes size) const;
    bool is_trimming_due() const;

    fs::path folder_;
    Bytes capacity_;
    Observer& observer_;
    std::atomic<bool> has_opened_workspace_ = false;
};

}  // namespace judge
