#include "source/syntax.h"

#include <map>

namespace judge {

const LexicalRules& rules_of(Syntax syntax) {
    using enum Marks::Property;
    constexpr Marks kSlashes{"//", "", comment};
    constexpr Marks kHash{"#", "", comment};
    constexpr Marks kStars{"/*", "*/", comment | spans_lines};
    constexpr Marks kNestedStars{"/*", "*/", comment | spans_lines | nests};
    constexpr Marks kDouble{"\"", "\"", escapes};
    constexpr Marks kSingle{"'", "'", escapes};
    constexpr Marks kLongDouble{"\"", "\"", escapes | spans_lines};
    constexpr Marks kCharacter{"'", "'", escapes | one_character};
    constexpr Marks kTriple{R"(""")", R"(""")", escapes | spans_lines};
    constexpr Marks kRawTriple{R"(""")", R"(""")", spans_lines};

    static const std::map<Syntax, LexicalRules> rules{
        {Syntax::c_like,
         {.marks = {kSlashes, kStars, kDouble, kSingle},
          .literal_prefixes = {"L", "u", "U", "u8", "R", "LR", "uR", "UR", "u8R"},
          .has_preprocessor = true,
          .joins_lines_at_backslash = true}},
        {Syntax::csharp,
         {.marks =
              {kSlashes, kStars, kRawTriple, {"@\"", "\"", spans_lines}, {"@$\"", "\"", spans_lines}, kDouble, kSingle},
          .literal_prefixes = {"$"},
          .has_preprocessor = true}},
        {Syntax::go, {.marks = {kSlashes, kStars, kDouble, kSingle, {"`", "`", spans_lines}}}},
        {Syntax::haskell,
         {.marks = {{"--", "", comment}, {"{-", "-}", comment | spans_lines | nests}, kDouble, kCharacter},
          .has_primes_in_names = true}},
        {Syntax::java, {.marks = {kSlashes, kStars, kTriple, kDouble, kSingle}}},
        {Syntax::javascript,
         {.marks = {kSlashes, kStars, {"#!", "", comment}, kDouble, kSingle, {"`", "`", escapes | spans_lines}},
          .has_regex_literals = true}},
        {Syntax::kotlin, {.marks = {kSlashes, kNestedStars, kRawTriple, kDouble, kSingle}}},
        {Syntax::pascal,
         {.marks = {kSlashes, {"{", "}", comment | spans_lines}, {"(*", "*)", comment | spans_lines}, {"'", "'"}}}},
        {Syntax::python,
         {.marks = {kHash, kTriple, {"'''", "'''", escapes | spans_lines}, kDouble, kSingle},
          .literal_prefixes = {"r", "b", "u", "f", "rb", "br", "rf", "fr", "R", "B", "U", "F"},
          .joins_lines_at_backslash = true,
          .joins_lines_in_brackets = true}},
        {Syntax::rust,
         {.marks = {kSlashes,
                    kNestedStars,
                    {"r\"", "\"", spans_lines},
                    {"r#\"", "\"#", spans_lines},
                    {"r##\"", "\"##", spans_lines},
                    kLongDouble,
                    kCharacter},
          .literal_prefixes = {"b"}}},
        {Syntax::shell, {.marks = {kHash, kDouble, kSingle}}},
        {Syntax::plain, {}},
    };
    return rules.at(syntax);
}

}  // namespace judge
