#include "source/code.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/text.h"
#include "source/source_type.h"

namespace judge {

bool has_at(Tokens tokens, std::size_t place, Phrase phrase) {
    return place <= tokens.size() && phrase.size() <= tokens.size() - place &&
           std::ranges::equal(tokens.subspan(place, phrase.size()), phrase, {}, &Token::text);
}

bool has_phrase(Tokens tokens, Phrase phrase) {
    return !std::ranges::search(tokens, phrase, {}, &Token::text).empty();
}

std::vector<Tokens> lines_of(Tokens tokens) {
    std::vector<Tokens> lines;
    for (auto first = tokens.begin(); first != tokens.end();) {
        const auto end = std::ranges::find_if(first + 1, tokens.end(), &Token::opens_line);
        lines.emplace_back(first, end);
        first = end;
    }
    return lines;
}

Code::Code(std::string text, Syntax syntax)
    : text_(std::make_shared<const std::string>(std::move(text))), syntax_(syntax) {
    Lexer lexer(*text_, syntax);
    while (const std::optional<Token> token = lexer.next()) {
        if (token->kind != Token::Kind::comment) tokens_.push_back(*token);
    }
}

Code Code::read(const fs::path& file, Syntax syntax) {
    return {read_text(file, kLargestSource), syntax};
}

Code Code::read(const fs::path& file) {
    std::string text = read_text(file, kLargestSource);
    const Syntax syntax = source_type_of(file).syntax;
    const bool is_script = syntax == Syntax::plain && text.starts_with("#!");
    return {std::move(text), is_script ? Syntax::shell : syntax};
}

const Token& Code::operator[](std::size_t place) const {
    static constexpr Token kNone;
    return place < tokens_.size() ? tokens_[place] : kNone;
}

std::set<std::string_view> Code::names() const {
    std::set<std::string_view> names;
    for (const Token& token : tokens_) {
        if (token.is_name()) names.insert(token.text);
    }
    return names;
}

std::vector<Code> code_inside(const Token& token, Syntax syntax) {
    const std::string_view opening = token.text.substr(0, token.opening_size);
    const bool has_code = syntax == Syntax::python ? contains(to_lower(opening), "f") : opening == "`";
    std::vector<Code> parts;
    const std::vector<std::string_view> pieces = split(has_code ? token.inside() : "", '{');
    for (std::size_t i = 1; i < pieces.size(); ++i)
        parts.emplace_back(std::string(pieces[i].substr(0, pieces[i].find('}'))), syntax);
    return parts;
}

bool any_has(const std::vector<Code>& files, Phrase phrase) {
    return std::ranges::any_of(files, [&](const Code& code) { return code.has(phrase); });
}

std::vector<Remark> remarks_in(const fs::path& file) {
    const std::string text = read_text(file, kLargestSource);
    std::vector<Remark> remarks;
    const auto add_lines = [&](std::string_view lines, std::size_t number) {
        for (const std::string_view line : split(lines, '\n')) remarks.push_back({number++, std::string(line)});
    };
    const Syntax syntax = source_type_of(file).syntax;
    if (syntax == Syntax::plain) add_lines(text, 1);
    Lexer lexer(text, syntax);
    while (const std::optional<Token> token = lexer.next()) {
        if (token->opening_size > 0) add_lines(token->inside(), token->line);
    }
    return remarks;
}

}  // namespace judge
