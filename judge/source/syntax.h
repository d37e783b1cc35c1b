#pragma once

#include <string_view>
#include <vector>

namespace judge {

/// The families of languages whose comments and literals are written alike.
enum class Syntax {
    c_like,
    csharp,
    go,
    haskell,
    java,
    javascript,
    kotlin,
    pascal,
    python,
    rust,
    shell,
    plain,  ///< Text that has no comments or literals, as far as is known.
};

/// What opens and closes one kind of comment or literal.
struct Marks {
    enum Property : unsigned {
        comment = 1,
        escapes = 2,        ///< A backslash hides the character after it.
        spans_lines = 4,    ///< Without this, the end of the line closes it at the latest.
        nests = 8,          ///< It may hold others of its kind.
        one_character = 16  ///< The opening mark has other uses too, so it counts only around a single character.
    };

    std::string_view open;
    std::string_view close;  ///< Empty if only the end of the line closes it.
    unsigned properties = 0;

    bool has(Property property) const { return (properties & property) != 0; }
};

/// All that the lexer knows of a language.
struct LexicalRules {
    std::vector<Marks> marks = {};                        ///< The first that fits is taken.
    std::vector<std::string_view> literal_prefixes = {};  ///< Names that belong to a literal which follows at once.
    bool has_preprocessor = false;
    bool joins_lines_at_backslash = false;
    bool joins_lines_in_brackets = false;
    bool has_regex_literals = false;
    bool has_primes_in_names = false;
};

const LexicalRules& rules_of(Syntax syntax);

}  // namespace judge
