#pragma once

#include <optional>
#include <string_view>

#include "toolchain/cache.h"
#include "toolchain/tool.h"

namespace judge {

/// Whether `source` includes `header` before anything but comments. Only then is a precompiled header sure to mean
/// the same: a macro or pragma above the include may change what is in it.
bool opens_with_include(std::string_view source, std::string_view header);

/// One header, as one compiler precompiles it with one set of flags.
class PrecompiledHeader {
public:
    PrecompiledHeader(Cache& cache, const Tool& tool, std::string header, Strings flags);

    /// What makes the compiler use it; nothing while it is not there.
    Strings flags_to_use() const;

    /// Whether it may be to blame for what a compilation that used it printed.
    bool is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& source) const;
    void discard();

    /// Starts building it in the background, unless it is there.
    void request() const;

private:
    Cache& cache_;
    const Tool& tool_;
    std::string header_;
    Strings flags_;
    std::string key_;
    std::optional<CacheEntry> entry_;
};

/// For a source that is about to be compiled many times with small changes: precompiles the system headers that it
/// opens with into `folder`, and returns the flags that use them. Nothing where that cannot be done.
Strings precompile_opening(std::string_view source, const Language& language, const Tool& tool, const fs::path& folder);

}  // namespace judge
