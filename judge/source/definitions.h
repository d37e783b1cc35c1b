#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/text.h"
#include "source/code.h"

// What a source defines, as far as its tokens tell without a parser.

namespace judge {

bool defines_main(const Code& code);

/// Its functions and classes, but for main(). Functions are not found in C or Java, where no keyword marks them.
std::set<std::string_view> names_defined_in(const Code& code);

/// Whether it has a function or class whose name `caller` uses and does not define itself.
bool defines_name_for(const Code& code, const Code& caller);

/// Whether it is Python with a function check() of three or more parameters at its top level.
bool defines_check_function(const Code& code);

struct JavaNames {
    std::string file;        ///< What the source must be called.
    std::string main_class;  ///< The one to start, with its package.
    Strings classes = {};    ///< These are all classes at the top level.
};

/// `stem` is taken where the source has no public class, or none that can be started.
JavaNames java_names(std::string_view source, const std::string& stem);

/// Returns the whole name of the class that kotlinc puts main() into. `stem` is the file's, and is plain ASCII.
std::string kotlin_main_class(std::string_view source, std::string stem);

}  // namespace judge
