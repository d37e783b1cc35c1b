#pragma once

#include "store/cache.h"
#include "store/reads.h"

namespace judge {

/// The folder in the cache where cargo keeps its products, locked for as long as this lives.
///
/// Cargo goes by the times of its own sources. It would miss an older version that is put back, a library among the
/// flags, or what a build script reads. So all that the builds in this folder have read is kept in it, and after such
/// a change it is emptied.
class TargetFolder {
public:
    TargetFolder(Cache& cache, const std::string& key);

    const fs::path& path() const { return path_; }

    /// Adds what a build has read. Without this call, the next build starts afresh.
    void keep(const Reads& reads);

private:
    const Cache& cache_;
    CacheEntry entry_;
    fs::path path_ = entry_.folder / "target";
    Descriptor lock_;
    Reads reads_;
};

}  // namespace judge
