#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// One small change to a source.
struct Mutation {
    std::size_t offset;
    std::string before;
    std::string after;  ///< For a dropped statement, ";" or "pass".
    std::size_t line;   ///< From 1.

    std::string applied_to(std::string_view source) const;
};

enum class Syntax { braces, python };

/// Plausible slips, in the order of the source: in comparisons, arithmetic, logic and constants, and dropped
/// statements. Comments, literals and what only reports bad input are left alone. Some will not compile.
std::vector<Mutation> mutations_of(std::string_view source, Syntax syntax);

}  // namespace judge
