#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "source/source_files.h"
#include "toolchain/flags.h"
#include "toolchain/precompiled/precompiled.h"

namespace judge {

/// Decides what is precompiled, and when. A header takes two compilations' time and about 100 MB, so one that is met
/// once among many others is left alone. Any number of threads may use it at once.
class Precompiler {
public:
    explicit Precompiler(Cache& cache) : cache_(cache) {}

    /// Returns null if nothing precompiled could serve this build.
    std::unique_ptr<Precompiled> find_for(const BuildRequest& request, const SourceFiles& sources, const Tool& tool,
                                          const BuildFlags& given, const BuildAccess& access) const;

    /// To be called after a compilation that went without what is `missing`, and `read` these files.
    void note_miss(Precompiled& missing, const BuildRequest& request, const Strings& read);

private:
    Cache& cache_;
    std::mutex mutex_;
    std::map<std::string, int> misses_;  ///< How often each, by its key, was missing.
    bool has_started_new_ = false;       ///< It has started on one that no earlier command had met.
};

}  // namespace judge
