#pragma once

#include <string>
#include <string_view>

#include "input/core/format.h"

namespace judge::input {

/// Reads one line of a format. What is not as asked is a FormatFault.
class Scanner {
public:
    Scanner(std::string_view text, std::size_t line) : text_(text), rest_(text), line_(line) {}

    std::size_t line() const { return line_; }
    [[noreturn]] void fail(const std::string& cause) const { throw FormatFault(line_, cause); }
    [[noreturn]] void expected(const std::string& wanted);

    /// The next character after any spaces; 0 at the end or at a comment.
    char peek();
    bool at_end() { return peek() == '\0' && (rest_.empty() || rest_.front() == '#'); }
    void require_end();

    /// Takes these characters, or this whole word, if they come next.
    bool take(std::string_view symbol);
    bool take_word(std::string_view word);
    void require(std::string_view symbol);

    bool at_name();
    std::string name();
    std::string quoted();
    /// Up to the next space.
    std::string bare_token();
    /// Up to the first space outside brackets.
    std::string pattern();
    Expression expression();

    /// What has been read so far.
    Source source() const;

private:
    Expression product();
    Expression signed_factor();
    Expression primary();
    Expression call(std::string function);
    Expression number();
    std::string_view next_word();
    std::string cut(std::size_t size);

    std::string_view text_;
    std::string_view rest_;
    std::size_t line_;
    int parts_ = 0;
};

}  // namespace judge::input
