#pragma once

#include <map>
#include <set>
#include <string>

#include "source/modules.h"

namespace judge {

/// A program of several modules, with the code of its files by the names that those modules have for them.
struct ModularProgram {
    std::map<std::string, Module> modules;
    std::map<std::string, Code> files;
    std::string start;

    /// What the module defines or imports. Here and below, Pascal's names are in lower case.
    std::set<std::string> offered_by(const Module& module) const;

    /// The functions that the program takes from the module and uses, as far as its tokens show. A name that another
    /// import gives too does not count, nor does a constant. "" stands for any whose name does not show.
    std::set<std::string> taken_from(const Module& module) const;
};

}  // namespace judge
