#pragma once

#include <map>
#include <string>

#include "source/imports.h"
#include "source/language.h"

namespace judge {

/// A module that a program imports.
struct Module {
    std::string file;  ///< Where it lies or would lie, relative to the program's folder.
    bool is_there = false;
    bool may_be_installed = false;                    ///< It is not there, and the interpreter may have it.
    bool is_direct = false;                           ///< The first file imports it itself.
    bool is_data = false;                             ///< It is no source, as a JSON file is not.
    std::multimap<std::string, Import> imports = {};  ///< The statements that ask for it, by their files.
};

/// What a file imports, and what the modules in its folder import in turn, by their paths without an extension. The
/// module at the path `left_out` is neither listed nor read.
std::map<std::string, Module> modules_reached_from(const fs::path& start, const Language& language,
                                                   const std::string& left_out = {});

}  // namespace judge
