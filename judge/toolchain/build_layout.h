#pragma once

#include "source/source_files.h"
#include "toolchain/placeholders.h"

namespace judge {

/// Which of a program's files are put into the folder that it is built in, and under what names.
class BuildLayout {
public:
    explicit BuildLayout(const SourceFiles& sources) : sources_(sources), language_(*sources.language) {}

    /// Whether the compiler gets a clean copy. Compilers cope with CRLF and a UTF-8 mark, but not with UTF-16.
    bool is_copied(const std::string& file) const;
    std::string name_of_copy(const std::string& file) const;

    void lay_out(const fs::path& folder) const;
    /// Returns the placeholders that name the files of a build in `folder`.
    Placeholders placeholders(const fs::path& folder) const;

private:
    std::string text_of(const std::string& file) const;

    const SourceFiles& sources_;
    const Language& language_;
};

}  // namespace judge
