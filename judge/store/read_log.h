// What is made by running programs is kept with what they read, and is found again only while that is unchanged. What
// they read in the cache is left out, since an entry's name stands for its contents.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "store/cache.h"
#include "store/reads.h"

namespace judge {

/// A text, and what was read to work it out.
struct KeptText {
    std::string text;
    Reads reads;
};

/// Returns nothing if no text was kept under the key, or if anything that was read for it has changed.
std::optional<KeptText> recall_if_unchanged(const Cache& cache, const std::string& key);

/// The reads must be settled. Returns false, and keeps nothing under the key, if they are not whole or the disk is
/// full.
bool keep_with_reads(const Cache& cache, const std::string& key, KeptText kept);

/// All that has been read by the runs of some programs, in this command and earlier ones. Whatever comes of those runs
/// has version() in its key. Any number of threads may use it.
class ReadLog {
public:
    /// `programs` stands for the programs, and how they are started.
    ReadLog(const Cache& cache, const std::string& programs);

    /// This is new if anything in the log has changed, or if the log was lost.
    const std::string& version() const { return version_; }

    /// The reads must be settled. If they are not whole, this version ends with the command.
    void add(const Reads& reads);
    Reads reads() const;

    /// Call this before anything is stored under the version. It keeps what other processes have added meanwhile.
    void save();

private:
    const Cache& cache_;
    std::string key_;
    std::string version_;
    bool is_stored_ = false;
    mutable std::mutex mutex_;
    Reads reads_;
    bool has_news_ = false;
};

}  // namespace judge
