#pragma once

#include "toolchain/precompiled/opening.h"
#include "toolchain/precompiled/precompiled.h"

namespace judge {

/// What an opening is precompiled with.
struct PrecompiledSettings {
    Strings command;  ///< The compiler and its flags.
    BuildAccess access;
    std::vector<fs::path> more_folders;  ///< Only the compilation at hand searches these.
};

/// One opening, as one compiler precompiles it. It is not used where one of its files is now shadowed.
class PrecompiledHeader final : public Precompiled {
public:
    PrecompiledHeader(Cache& cache, const Tool& tool, Opening opening, PrecompiledSettings settings);

    Strings flags_to_use() const override;
    bool is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& sources) const override;
    bool restore_places(Outcome& outcome) const override;
    Reads reads_of_programs() const override { return reads(); }
    bool is_worth_building(const Strings& read) const override;

private:
    Strings arguments() const override;
    bool can_serve() const;
    /// Whether the source, read after the header, means what it does alone.
    bool can_be_repeated() const;

    Opening opening_;
    PrecompiledSettings settings_;
};

}  // namespace judge
