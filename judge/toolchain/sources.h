#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "toolchain/language.h"

namespace judge {

constexpr std::size_t kMostSourceFiles = 2000;
constexpr Bytes kLargestSource = mebibytes(64);

/// The files that make up a program.
struct Sources {
    const Language* language = nullptr;  ///< Null if no language claims them.
    fs::path folder;
    Words files;       ///< Relative to `folder`; the main one first.
    Words companions;  ///< Neighbours that they may import.
};

/// `path` is a source file or a folder of them. A folder's language is the one that most of its files are in.
Sources gather_sources(const fs::path& path, const std::vector<Language>& languages);

/// What a Java source must be called, and the class to start; both fall back to `stem`.
struct JavaNames {
    std::string file;
    std::string main_class;
};
JavaNames java_names(std::string_view source, const std::string& stem);

/// C-like source with its comments and, unless `keep_literals`, the insides of its literals blanked.
std::string code_only(std::string_view source, bool keep_literals = false);

}  // namespace judge
