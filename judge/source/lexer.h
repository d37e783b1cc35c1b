#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "source/syntax.h"

namespace judge {

/// A piece of source text, which it points into.
struct Token {
    enum class Kind : std::uint8_t { sign, name, number, literal, comment };

    std::string_view text = {};  ///< It includes any quotes or comment marks.
    std::uint32_t line = 0;
    Kind kind = Kind::sign;
    bool opens_line = false;  ///< It is the first code on a line that does not continue the one before.
    bool is_in_directive = false;
    std::uint8_t opening_size = 0;
    std::uint8_t closing_size = 0;

    bool is_name() const { return kind == Kind::name; }
    bool is_literal() const { return kind == Kind::literal; }
    /// What stands between the marks of a literal or comment. Escapes are left as they are written.
    std::string_view inside() const { return text.substr(opening_size, text.size() - opening_size - closing_size); }
    bool operator==(std::string_view other) const { return text == other; }
};

/// Returns 1 for an opening bracket, -1 for a closing one, and else 0.
int nesting_of(const Token& token);

/// Splits source text into tokens. It is the only code that knows where a comment or a literal ends. It takes any
/// bytes, in linear time; what is never closed runs to the end of its line, or of the text if it may span lines.
class Lexer {
public:
    Lexer(std::string_view text, Syntax syntax);

    /// Returns nothing at the end of the text.
    std::optional<Token> next();

    /// The code of the next line that has any, with the lines that continue it. Empty at the end of the text.
    std::vector<Token> next_line();

private:
    void skip_blanks();
    /// The size of the line end at this place, with the backslash before it that joins two lines. 0 if there is none.
    std::size_t splice_at(std::size_t at) const;
    std::optional<Marks> marks_at(std::size_t at) const;
    void read_marked(std::size_t start, Marks marks, Token& token) const;
    Token read_token() const;

    std::string_view text_;
    const LexicalRules& rules_;
    std::bitset<256> may_open_marks_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
    int depth_ = 0;  ///< How many brackets are open.
    bool line_is_empty_ = true;
    Token previous_;  ///< The last token of code.
    Token before_previous_;
    std::optional<Token> ahead_;  ///< What next_line() has read of the following line.
};

}  // namespace judge
