#pragma once

#include <optional>
#include <string_view>

#include "toolchain/cache.h"
#include "toolchain/tool.h"

namespace judge {

/// Whether `source` includes `header` before anything but comments. Only then is a precompiled header sure to mean
/// the same: a macro or pragma above the include may change what is in it.
bool opens_with_include(std::string_view source, std::string_view header);

/// What a header is precompiled with. All of it decides which files go in.
struct PrecompiledSettings {
    std::string header;
    Strings flags;
    Strings left_out_variables;
    std::vector<fs::path> include_folders;  ///< All that are searched before the compiler's own.
};

/// One header, as one compiler precompiles it. One whose files have changed, or are now shadowed, is discarded.
class PrecompiledHeader {
public:
    PrecompiledHeader(Cache& cache, const Tool& tool, PrecompiledSettings settings);

    /// What makes the compiler use it; nothing while it is not there, or if the compilation also searches
    /// `more_folders` and would find other files in them.
    Strings flags_to_use(const std::vector<fs::path>& more_folders) const;

    /// Whether it may be to blame for what a compilation that used it printed.
    bool is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& source) const;
    void discard();

    /// Starts building it in the background, unless it is there. `read` is what a compilation without it just read.
    void request(const Strings& read) const;

private:
    /// Reads `files_`.
    bool check_entry();

    Cache& cache_;
    const Tool& tool_;
    PrecompiledSettings settings_;
    std::string key_;
    std::optional<CacheEntry> entry_;
    Strings files_;  ///< That went into the entry.
};

/// For a source that is about to be compiled many times with small changes: precompiles the system headers that it
/// opens with into `folder`, and returns the flags that use them. Nothing where that cannot be done.
Strings precompile_opening(std::string_view source, const Language& language, const Tool& tool, const fs::path& folder);

}  // namespace judge
