#pragma once

#include "base/text.h"
#include "base/units.h"
#include "source/language.h"

namespace judge {

constexpr std::size_t kMostSourceFiles = 2000;
constexpr Bytes kLargestSource = mebibytes(64);

/// The files that make up a program.
struct SourceFiles {
    const Language* language;
    fs::path folder;
    Strings files;            ///< Relative to `folder`; the main one first.
    Strings companions;       ///< Neighbours that they may import.
    Strings data_files = {};  ///< All else in a program's folder, which it may read while it runs.
    Strings rivals = {};      ///< Those of `files` that could just as well be the main one.
};

/// `path` is a source file, or a folder, whose language is that of its main.*, else the one that most of its files are
/// in. Null if there is none.
const Language* language_of_program(const fs::path& path, const std::vector<Language>& languages);

SourceFiles gather_sources(const fs::path& path, const Language& language);

/// The files in `folder` that are the module, or lie in a folder of its name. `limit` is for that folder's entries.
Strings files_of_module(const fs::path& folder, const std::string& name, const Language& language,
                        std::size_t limit = 1'000'000);

/// What a Java source must be called, and the class to start; both fall back to `stem`.
struct JavaNames {
    std::string file;
    std::string main_class;
};
JavaNames java_names(std::string_view source, const std::string& stem);

/// C-like source with its comments and the insides of its literals blanked.
std::string code_only(std::string_view source);

constexpr bool is_name_part(char byte) {
    return is_digit(byte) || is_letter(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

/// Names, and every other character that is not whitespace on its own.
std::vector<std::string_view> names_and_signs(std::string_view text);

/// Where the line that `at` is in ends, going on past a backslash.
std::size_t end_of_logical_line(std::string_view source, std::size_t at);

}  // namespace judge
