#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace judge {

/// A `>>>` example, as Python's doctest reads it. Each text ends with a newline, unless it is empty.
struct DoctestExample {
    std::size_t line = 0;
    std::string source;     ///< Without the prompts.
    std::string want;       ///< The lines below it.
    std::string exception;  ///< If those are a traceback, its end: the type and the message.

    /// Whether it is there for its effect alone, as an assignment or an import is.
    bool is_preparation() const;
};

/// Whether some line has a prompt, followed by what could be Python.
bool has_doctest_examples(std::string_view text);

/// Without those that are to be skipped, or have only a comment. `file` is for Errors.
std::vector<DoctestExample> parse_doctest_examples(std::string_view text, const fs::path& file);

}  // namespace judge
