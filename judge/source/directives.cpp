#include "source/directives.h"

namespace judge {

std::vector<Token> Directive::headers_named() const {
    std::vector<Token> headers;
    for (std::size_t i = 2; i < tokens.size(); ++i) {
        const bool is_header = i == 2 ? name().starts_with("include") : tokens[i - 2].text.starts_with("__has_include");
        if (is_header && tokens[i].is_literal()) headers.push_back(tokens[i]);
    }
    return headers;
}

std::vector<Directive> directives_in(std::string_view source) {
    std::vector<Directive> directives;
    // This is done at every start, and a source may end in megabytes of tables.
    const char* const past_last_hash = source.begin() + (source.rfind('#') + 1);
    Lexer lexer(source, Syntax::c_like);
    while (const std::optional<Token> token = lexer.next()) {
        if (!token->is_in_directive && token->text.begin() >= past_last_hash && token->kind != Token::Kind::comment)
            break;
        if (!token->is_in_directive) continue;
        if (token->opens_line) directives.emplace_back();
        directives.back().tokens.push_back(*token);
    }
    return directives;
}

}  // namespace judge
