#pragma once

#include <functional>
#include <string>
#include <vector>

#include "source/source_files.h"

namespace judge {

/// Whether the language is told which file to start with, rather than linking them all.
bool needs_main_file(const Language& language);

/// Picks those that define main() or, in a language that imports its files, those that no other imports.
Strings files_that_can_start(Strings files, const Language& language,
                             const std::function<Code(const std::string&)>& code_of);

/// Puts first the file that a folder's program starts with, and fills in its rivals.
void choose_main_file(SourceFiles& sources);

/// Whether it is called as a main file is: main.py, __main__.py, Main.java.
bool is_named_main(const fs::path& file);

/// Makes the file with this name or stem the main one. False if there is none.
bool start_with(const std::string& entry, SourceFiles& sources);

/// The files in a solution's folder that are in other languages, and may therefore be programs of their own.
/// Beside a main.* they are taken for its tools.
Strings programs_in_other_languages(const SourceFiles& sources, const std::vector<Language>& languages);

}  // namespace judge
