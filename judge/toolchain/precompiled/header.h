#pragma once

#include <optional>
#include <string_view>

#include "store/cache.h"
#include "toolchain/build_access.h"
#include "toolchain/precompiled/opening.h"

namespace judge {

/// What an opening is precompiled with.
struct PrecompiledSettings {
    Strings command;                     ///< The compiler and its flags.
    BuildAccess access;                  ///< This has none of a source's own files, as many sources share the header.
    std::vector<fs::path> more_folders;  ///< Only the compilation at hand searches these.
};

/// One opening, as one compiler precompiles it. One whose files have changed, or are now shadowed, is discarded.
class PrecompiledHeader {
public:
    PrecompiledHeader(Cache& cache, const Tool& tool, Opening opening, PrecompiledSettings settings);

    const std::string& key() const { return key_; }
    /// Whether a compilation has wanted it before.
    bool is_known() const { return entry_.has_value(); }
    bool is_ready() const { return state_ == State::ready; }
    bool is_missing() const { return state_ == State::missing; }

    // These are for a compilation with a header that is ready.
    Strings flags_to_use() const;
    /// Whether it may be to blame for what the compiler printed.
    bool is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& sources) const;
    /// Makes the compiler's messages read as they would without it. False if that cannot be done.
    bool restore_places(Outcome& outcome) const;
    const fs::path& folder() const { return entry_.value().folder; }
    const Reads& reads() const { return reads_; }
    /// Call this when it has made a compilation fail. It is then built again, but only once.
    void distrust();

    // These are for a header that is missing, and may silently fail.
    void make_known();
    void build_in_background();
    void build_now();

private:
    enum class State { missing, ready, useless };

    State examine();
    void discard();
    /// Whether the source, read after the header, means what it does alone.
    bool can_be_repeated() const;
    /// Returns the draft's folder, or an empty path if it cannot be made.
    fs::path make_draft();
    Strings arguments() const;

    Cache& cache_;
    Opening opening_;
    PrecompiledSettings settings_;
    std::string key_;
    std::optional<CacheEntry> entry_;
    State state_ = State::missing;
    Reads reads_;
};

}  // namespace judge
