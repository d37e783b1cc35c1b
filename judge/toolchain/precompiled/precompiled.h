#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "store/cache.h"
#include "toolchain/build_access.h"

namespace judge {

/// A file that a compiler makes once, and with which it later compiles faster. It is kept in the cache, and discarded
/// once anything that it was made from has changed.
class Precompiled {
public:
    Precompiled(const Precompiled&) = delete;
    Precompiled& operator=(const Precompiled&) = delete;
    virtual ~Precompiled() = default;

    const std::string& key() const { return recipe_.key; }
    /// Whether a compilation has wanted it before.
    bool is_known() const { return entry_.has_value(); }
    bool is_ready() const { return state_ == State::ready; }
    bool is_missing() const { return state_ == State::missing; }

    // These are for a compilation with one that is ready.
    virtual Strings flags_to_use() const = 0;
    /// Whether it may be to blame for what the compiler printed.
    virtual bool is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& sources) const = 0;
    /// Makes the compiler's messages read as they would without it. False if that cannot be done.
    virtual bool restore_places(Outcome& /*outcome*/) const { return true; }
    const fs::path& folder() const { return entry_.value().folder; }
    /// Returns what a program that is compiled with it depends on besides.
    virtual Reads reads_of_programs() const { return {}; }
    /// Call this when it has made a compilation fail. It is then built again, but only once.
    void distrust();

    // These are for one that is missing, and may silently fail.
    /// Whether it would save enough, for a compilation that has `read` these files.
    virtual bool is_worth_building(const Strings& /*read*/) const { return true; }
    void make_known();
    void build_in_background();
    void build_now();

protected:
    struct Recipe {
        std::string key;
        std::map<std::string, std::string> sources;  ///< These texts lie in folder(), under their names.
        BuildAccess access;   ///< This has none of a program's own files, as many programs share the result.
        std::string product;  ///< The compiler is to write this file into its working folder.
    };
    Precompiled(Cache& cache, Recipe recipe);

    virtual Strings arguments() const = 0;
    /// Returns the folder that holds the product.
    fs::path built() const;
    const Reads& reads() const { return reads_; }
    void pass_over() { state_ = State::useless; }
    void discard();

private:
    enum class State { missing, ready, useless };

    State examine();
    /// Returns the draft's folder, or an empty path if it cannot be made.
    fs::path make_draft();

    Cache& cache_;
    Recipe recipe_;
    std::optional<CacheEntry> entry_;
    State state_ = State::missing;
    Reads reads_;
};

}  // namespace judge
