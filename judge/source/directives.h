#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "source/code.h"

namespace judge {

/// One line for the C preprocessor. It points into the source's text.
struct Directive {
    std::vector<Token> tokens;  ///< The # is the first.

    std::string_view name() const { return tokens.size() > 1 ? tokens[1].text : ""; }
    Tokens arguments() const { return Tokens(tokens).subspan(std::min<std::size_t>(2, tokens.size())); }
    /// The first argument: a macro's name, or a header's without its quotes.
    std::string_view subject() const { return tokens.size() > 2 ? tokens[2].inside() : ""; }

    /// An include that is spelled as a macro does not count.
    bool includes_header() const { return name() == "include" && tokens.size() > 2 && tokens[2].closing_size > 0; }
    bool sets_macro() const { return (name() == "define" || name() == "undef") && tokens.size() > 2; }
    bool opens_condition() const { return name() == "if" || name() == "ifdef" || name() == "ifndef"; }
    bool turns_condition() const { return name() == "else" || name().starts_with("elif"); }
    bool is_pragma_once() const { return name() == "pragma" && subject() == "once"; }

    /// The literals that name headers, in an include or in `__has_include`.
    std::vector<Token> headers_named() const;
};

/// Whether a header's name is in quotes, and so is looked for beside the file first.
inline bool is_quoted(const Token& header) {
    return header.text.starts_with('"');
}

std::vector<Directive> directives_in(std::string_view source);

}  // namespace judge
