#pragma once

#include <initializer_list>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/units.h"
#include "source/lexer.h"

namespace judge {

constexpr Bytes kLargestSource = mebibytes(64);

using Tokens = std::span<const Token>;

/// The texts of tokens that follow one another, as in {"main", "("}.
using Phrase = std::initializer_list<std::string_view>;

/// Whether the phrase starts at that place, which may lie past the end.
bool has_at(Tokens tokens, std::size_t place, Phrase phrase);

bool has_phrase(Tokens tokens, Phrase phrase);

/// Parts the tokens into lines, each with the lines that continue it.
std::vector<Tokens> lines_of(Tokens tokens);

/// A source's text with its tokens.
class Code {
public:
    Code(std::string text, Syntax syntax);
    static Code read(const fs::path& file, Syntax syntax);
    /// The file's extension decides the syntax. A script without a known one is read as for a shell.
    static Code read(const fs::path& file);

    Syntax syntax() const { return syntax_; }
    /// The comments are not among them.
    Tokens tokens() const { return tokens_; }
    std::size_t size() const { return tokens_.size(); }
    /// Returns an empty token for a place before the start or past the end.
    const Token& operator[](std::size_t place) const;
    std::size_t offset_of(const Token& token) const {
        return static_cast<std::size_t>(token.text.data() - text_->data());
    }
    /// Whether a space or a tab stands right before the token.
    bool is_indented(const Token& token) const {
        return offset_of(token) > 0 && (token.text.data()[-1] == ' ' || token.text.data()[-1] == '\t');
    }

    bool has(Phrase phrase) const { return has_phrase(tokens_, phrase); }
    std::set<std::string_view> names() const;
    std::vector<Tokens> lines() const { return lines_of(tokens_); }

private:
    std::shared_ptr<const std::string> text_;  ///< It stays in place when this is moved.
    Syntax syntax_;
    std::vector<Token> tokens_;
};

/// The code inside a literal such as Python's f"{a}" or JavaScript's `${a}`. Any other token has none.
std::vector<Code> code_inside(const Token& token, Syntax syntax);

/// Whether any of a program's files has the phrase.
bool any_has(const std::vector<Code>& files, Phrase phrase);

/// One line of a comment or of a literal such as a docstring.
struct Remark {
    std::size_t line;
    std::string text;
};

/// The remarks in a file, where other tools look for annotations. In an unknown language every line may be one.
std::vector<Remark> remarks_in(const fs::path& file);

}  // namespace judge
