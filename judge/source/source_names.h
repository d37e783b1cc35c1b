#pragma once

#include <set>
#include <string>

#include "source/source_files.h"

namespace judge {

// What a source uses and defines, as far as its words tell without a parser.

/// Every name in a source's code.
std::set<std::string> names_in(std::string_view text, const Language& language);

/// The Java classes that it makes objects of, or whose members it uses.
std::set<std::string> classes_called_in(std::string_view text);

/// Its functions and classes, and perhaps some other names.
std::set<std::string> names_defined_in(std::string_view text, const Language& language);
std::set<std::string> names_defined_by(const fs::path& file, const Language& language);

/// Whether the solution defines a name that the grader uses and does not define itself.
bool defines_for(const fs::path& grader, const SourceFiles& own);

}  // namespace judge
