#pragma once

#include <set>
#include <string>
#include <vector>

#include "source/source_files.h"

namespace judge {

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
