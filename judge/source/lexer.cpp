#include "source/lexer.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

constexpr bool is_name_part(char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

constexpr bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/// A CR counts unless an LF follows it.
bool ends_line(std::string_view text, std::size_t at) {
    return text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"));
}

std::size_t size_of_word(std::string_view text, const LexicalRules& rules) {
    const bool is_number = is_digit(text.front());
    const auto goes_on = [&](std::size_t at) {
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        if (text[at] == '.') return is_number && next != '.' && text[at - 1] != '.';
        if (text[at] == '\'') return rules.has_primes_in_names || (is_number && is_name_part(next));
        return false;
    };
    std::size_t size = 1;
    while (size < text.size() && (is_name_part(text[size]) || goes_on(size))) ++size;
    return size;
}

std::size_t size_of_sign(std::string_view text) {
    constexpr std::array<std::string_view, 23> kLongSigns{
        "<<=", ">>=", "<=>", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
        "--",  "+=",  "-=",  "*=", "/=", "%=", "->", "::", "//", "**", "=>"};
    if (text.size() < 2 || std::string_view("<>=&|+-:/*").find(text[1]) == std::string_view::npos) return 1;
    const auto* const sign =
        std::ranges::find_if(kLongSigns, [&](std::string_view known) { return text.starts_with(known); });
    return sign == kLongSigns.end() ? 1 : sign->size();
}

/// Whether an apostrophe opens a literal such as 'a' or '\n', and not Rust's lifetime 'a.
bool opens_character(std::string_view text) {
    std::size_t end = 2;
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    return end < text.size() && (text[1] == '\\' || text[end] == '\'');
}

/// After a value, a slash divides.
bool is_end_of_value(const Token& token) {
    if (token.text.empty() || token == "return") return false;
    return token.kind != Token::Kind::sign || nesting_of(token) < 0 || token == "++" || token == "--";
}

}  // namespace

int nesting_of(const Token& token) {
    if (token.text.size() != 1) return 0;
    const char sign = token.text.front();
    if (sign == '(' || sign == '[' || sign == '{') return 1;
    return sign == ')' || sign == ']' || sign == '}' ? -1 : 0;
}

Lexer::Lexer(std::string_view text, Syntax syntax) : text_(text), rules_(rules_of(syntax)) {
    for (const Marks& marks : rules_.marks) may_open_marks_.set(static_cast<unsigned char>(marks.open.front()));
    if (text_.starts_with("\xEF\xBB\xBF")) at_ = 3;
}

std::size_t Lexer::splice_at(std::size_t at) const {
    if (text_[at] != '\\' || !rules_.joins_lines_at_backslash) return 0;
    // C compilers let blanks follow the backslash.
    const std::size_t end = text_.find_first_not_of(" \t", at + 1);
    if (end == std::string_view::npos || !is_line_end(text_[end])) return 0;
    return end - at + (ends_line(text_, end) ? 1 : 2);
}

void Lexer::skip_blanks() {
    while (at_ < text_.size()) {
        if (const std::size_t splice = splice_at(at_); splice > 0) {
            at_ += splice;
            ++line_;
        } else if (!is_space(text_[at_])) {
            return;
        } else if (ends_line(text_, at_++)) {
            ++line_;
            if (!rules_.joins_lines_in_brackets || depth_ <= 0) line_is_empty_ = true;
        }
    }
}

std::optional<Marks> Lexer::marks_at(std::size_t at) const {
    const char byte = text_[at];
    if ((byte == '<' || byte == '"') && previous_.is_in_directive && !line_is_empty_) {
        const bool is_header = (previous_.text.starts_with("include") && before_previous_.opens_line) ||
                               (previous_ == "(" && before_previous_.text.starts_with("__has_include"));
        if (is_header) return byte == '<' ? Marks{"<", ">"} : Marks{"\"", "\""};
    }
    if (may_open_marks_[static_cast<unsigned char>(byte)]) {
        const std::string_view rest = text_.substr(at);
        for (const Marks& marks : rules_.marks) {
            if (rest.starts_with(marks.open) && (!marks.has(Marks::one_character) || opens_character(rest)))
                return marks;
        }
    }
    if (byte == '/' && rules_.has_regex_literals && !is_end_of_value(previous_)) return Marks{"/", "/", Marks::escapes};
    return std::nullopt;
}

/// The marks stand at `start`. A literal's prefix lies between the lexer's place and there.
void Lexer::read_marked(std::size_t start, Marks marks, Token& token) const {
    constexpr std::size_t kLongestRawOpening = 18;
    std::string raw_close;
    if (rules_.has_preprocessor && start > at_ && text_[start - 1] == 'R') {
        // C++'s R"end(...)end" chooses its own marks.
        if (const std::size_t size = text_.substr(start, kLongestRawOpening).find('('); size < kLongestRawOpening) {
            raw_close = fmt::format("){}\"", text_.substr(start + 1, size - 1));
            marks = {text_.substr(start, size + 1), raw_close, Marks::spans_lines};
        }
    }
    const bool is_comment = marks.has(Marks::comment);
    const bool may_be_spliced = !is_comment || rules_.has_preprocessor;
    const auto stands_at = [&](std::size_t at, std::string_view mark) {
        return !mark.empty() && text_[at] == mark.front() && text_.substr(at).starts_with(mark);
    };
    std::size_t end = start + marks.open.size();
    int depth = 1;
    while (end < text_.size() && depth > 0) {
        if (stands_at(end, marks.close)) {
            end += marks.close.size();
            --depth;
        } else if (marks.has(Marks::nests) && stands_at(end, marks.open)) {
            end += marks.open.size();
            ++depth;
        } else if (is_line_end(text_[end]) && !marks.has(Marks::spans_lines)) {
            break;
        } else if (text_[end] == '\\') {
            end += std::max<std::size_t>(may_be_spliced ? splice_at(end) : 0, marks.has(Marks::escapes) ? 2 : 1);
        } else {
            ++end;
        }
    }
    token.text = text_.substr(at_, end - at_);
    token.kind = is_comment ? Token::Kind::comment : Token::Kind::literal;
    token.opening_size = static_cast<std::uint8_t>(start - at_ + marks.open.size());
    token.closing_size = static_cast<std::uint8_t>(depth == 0 ? marks.close.size() : 0);
}

Token Lexer::read_token() const {
    Token token{.line = line_};
    const std::string_view rest = text_.substr(at_);
    if (const std::optional<Marks> marks = marks_at(at_)) {
        read_marked(at_, *marks, token);
        return token;
    }
    if (!is_name_part(rest.front())) {
        token.text = rest.substr(0, size_of_sign(rest));
        return token;
    }
    token.text = rest.substr(0, size_of_word(rest, rules_));
    token.kind = is_digit(rest.front()) ? Token::Kind::number : Token::Kind::name;
    const std::size_t end = at_ + token.text.size();
    const bool precedes_quote = end < text_.size() && (text_[end] == '"' || text_[end] == '\'');
    if (precedes_quote && std::ranges::count(rules_.literal_prefixes, token.text) > 0) {
        if (const std::optional<Marks> marks = marks_at(end)) read_marked(end, *marks, token);
    }
    return token;
}

std::optional<Token> Lexer::next() {
    skip_blanks();
    if (at_ == text_.size()) return std::nullopt;
    Token token = read_token();
    const std::size_t end = at_ + token.text.size();
    for (; token.opening_size > 0 && at_ < end; ++at_) line_ += ends_line(text_, at_) ? 1U : 0U;
    at_ = end;
    if (token.kind == Token::Kind::comment) return token;

    token.opens_line = std::exchange(line_is_empty_, false);
    token.is_in_directive = token.opens_line ? rules_.has_preprocessor && token == "#" : previous_.is_in_directive;
    depth_ += nesting_of(token);
    before_previous_ = std::exchange(previous_, token);
    return token;
}

std::vector<Token> Lexer::next_line() {
    std::vector<Token> line;
    if (ahead_) line.push_back(*ahead_);
    while ((ahead_ = next()) && (!ahead_->opens_line || line.empty())) {
        if (ahead_->kind != Token::Kind::comment) line.push_back(*ahead_);
    }
    return line;
}

}  // namespace judge
