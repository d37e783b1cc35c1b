#pragma once

#include <optional>
#include <string_view>

#include "store/cache.h"
#include "toolchain/precompiled/opening.h"
#include "toolchain/tool.h"

namespace judge {

/// What an opening is precompiled with.
struct PrecompiledSettings {
    Strings command;  ///< The compiler and its flags.
    Strings left_out_variables;
    std::vector<fs::path> include_folders;  ///< Those that it searches before its own,
    std::vector<fs::path> more_folders;     ///< and those that only the compilation at hand searches.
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

    // For a compilation with one that is ready:
    Strings flags_to_use() const;
    /// Whether it may be to blame for what the compiler printed.
    bool is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& sources) const;
    /// Makes the compiler's messages read as they would without it. False if that cannot be done.
    bool restore_places(Outcome& outcome) const;
    /// What the compiler would have read without it.
    Strings with_own_files(const Strings& read) const;
    /// For one that has made a compilation fail. It is built again, but not over and over.
    void distrust();

    // For one that is missing. `read` is what a compilation without it just read. All may silently fail.
    void make_known();
    void build_in_background(const Strings& read);
    void build_now(const Strings& read, const Limits& limits);

private:
    enum class State { missing, ready, useless };

    State examine();
    void discard();
    /// Whether the source, read after the header, means what it does alone.
    bool can_be_repeated() const;
    /// Empty if it cannot be made.
    fs::path make_draft(const Strings& read);
    Strings arguments() const;

    Cache& cache_;
    Opening opening_;
    PrecompiledSettings settings_;
    std::string key_;
    std::optional<CacheEntry> entry_;
    State state_ = State::missing;
    Strings files_;  ///< That went into it.
};

}  // namespace judge
