#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// One preprocessor line.
struct Directive {
    std::size_t begin;  ///< At the #.
    std::size_t end;    ///< After the last of its code, so before any comment.
    std::string name;
    std::string argument;
    std::string subject;  ///< The header that it includes, or else its first word.

    bool opens_condition() const { return name == "if" || name == "ifdef" || name == "ifndef"; }
    bool turns_condition() const { return name == "else" || name.starts_with("elif"); }
    bool is_pragma_once() const { return name == "pragma" && argument == "once"; }
};

/// `code` is what code_only() makes of `source`.
std::vector<Directive> directives_in(std::string_view source, std::string_view code);

}  // namespace judge
