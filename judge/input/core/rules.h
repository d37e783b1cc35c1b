#pragma once

#include <vector>

#include "input/core/scanner.h"

namespace judge::input {

/// A rule as it is written: a chain of comparisons, a property, or a pattern for some names.
struct WrittenRule {
    std::vector<std::vector<Expression>> groups = {};  ///< Each is a list with commas between.
    std::vector<std::string> relations = {};           ///< One fewer.
    std::string pattern = {};
    Source source = {};
};

WrittenRule parse_rule(Scanner line);

/// Completes a format that has only its layout.
void add_rules(Format& format, const std::vector<WrittenRule>& rules);

}  // namespace judge::input
