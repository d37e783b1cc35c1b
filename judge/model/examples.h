#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/text.h"

namespace judge {

/// A `>>>` example, as Python's doctest reads it.
struct Example {
    std::size_t line = 0;
    std::size_t scope = 0;  ///< Examples share their names if they have the same one. Each docstring has its own.
    std::string source;     ///< This has no prompts.
    std::string answer;     ///< This is what it should print, or the exception that it should raise.
    bool raises = false;
    int flags = 0;         ///< These are its directives, as doctest numbers them.
    bool is_case = false;  ///< If not, it only prepares for the next case, and is checked with that.

    std::string case_name() const { return fmt::format("line-{}", line); }
};

struct Examples {
    std::vector<Example> list;
    Strings names;    ///< The grader works out from these what to call the solution; see kit/doctest_module.py.
    Strings checker;  ///< This command line starts kit/doctest_checker.py.
};

}  // namespace judge
