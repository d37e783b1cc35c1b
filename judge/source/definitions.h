#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/text.h"
#include "source/code.h"

// What a source defines, as far as its tokens tell without a parser.

namespace judge {

bool defines_main(const Code& code);

/// The names of its functions and classes, other than main. In C and C++ only classes are found.
std::set<std::string_view> names_defined_in(const Code& code);

struct JavaNames {
    std::string file;        ///< What the source must be called.
    std::string main_class;  ///< The one to start, with its package.
    Strings classes = {};    ///< All at the top level.
};

/// `stem` is taken where the source has no public class, or none that can be started.
JavaNames java_names(std::string_view source, const std::string& stem);

}  // namespace judge
