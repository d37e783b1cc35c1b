#pragma once

#include "toolchain/precompiled/precompiled.h"

namespace judge {

/// The classes that a compiler on the JVM loads for a usual source, in the form that the JVM maps into its memory.
/// Before Java 13 no such archive is written, and so none is used.
class ClassArchive final : public Precompiled {
public:
    /// `command` is the compiler's, with all but {flags} and {sources} filled in.
    ClassArchive(Cache& cache, const Tool& tool, const Language& language, const Strings& command,
                 const BuildAccess& access);

    Strings flags_to_use() const override;
    bool is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& sources) const override;

private:
    Strings arguments() const override;

    Strings command_;
    std::string source_;
};

}  // namespace judge
