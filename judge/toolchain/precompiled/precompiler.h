#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "source/source_files.h"
#include "toolchain/flags.h"
#include "toolchain/precompiled/header.h"

namespace judge {

/// Decides which openings are precompiled, and when. Each takes two compilations' time and about 100 MB, so one that
/// is met once among many others is left alone. Any number of threads may use it at once.
class Precompiler {
public:
    explicit Precompiler(Cache& cache) : cache_(cache) {}

    /// Returns nothing if no precompiled header could serve this build.
    std::optional<PrecompiledHeader> header_for(const BuildRequest& request, const SourceFiles& sources,
                                                const Tool& tool, const BuildFlags& given,
                                                const BuildAccess& access) const;

    /// To be called after a compilation that went without `header`, and `read` these files.
    void note_miss(PrecompiledHeader& header, const BuildRequest& request, const Strings& read);

private:
    Cache& cache_;
    std::mutex mutex_;
    std::map<std::string, int> misses_;  ///< How often each header, by its key, was missing.
    bool has_started_new_ = false;       ///< It has started on an opening that no earlier command had met.
};

}  // namespace judge
