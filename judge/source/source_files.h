#pragma once

#include "base/text.h"
#include "source/code.h"
#include "source/language.h"

namespace judge {

constexpr std::size_t kMostSourceFiles = 2000;

/// The files that make up a program.
struct SourceFiles {
    const Language* language;
    fs::path folder;
    Strings files;            ///< Relative to `folder`; the main one first.
    Strings companions;       ///< Neighbours that they may import.
    Strings data_files = {};  ///< All else in a program's folder, which it may read while it runs.
    Strings rivals = {};      ///< These files could just as well be the main one.
};

/// `path` is a source file, or a folder, whose language is that of its main.*, else the one that most of its files are
/// in. Null if there is none.
const Language* language_of_program(const fs::path& path, const std::vector<Language>& languages);

SourceFiles gather_sources(const fs::path& path, const Language& language);

/// The code of a file, or of all files below a folder that are in a known language. An executable has none.
std::vector<Code> code_at(const fs::path& path);

/// The files in `folder` that are the module, or lie in a folder of its name. `limit` is for that folder's entries.
Strings files_of_module(const fs::path& folder, const std::string& name, const Language& language,
                        std::size_t limit = 1'000'000);

}  // namespace judge
