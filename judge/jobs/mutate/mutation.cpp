#include "jobs/mutate/mutation.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "source/code.h"

namespace judge {
namespace {

class Mutator {
public:
    Mutator(std::string_view source, Syntax syntax)
        : code_(std::string(source), syntax), python_(syntax == Syntax::python) {
        for (const Tokens line : code_.lines()) {
            if (!line.front().is_in_directive || has_at(line, 1, {"define"}))
                tokens_.insert(tokens_.end(), line.begin(), line.end());
        }
    }

    std::vector<Mutation> run() {
        std::set<std::size_t> brackets;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (is_one_of(at(i), {"throw", "raise", "cerr", "assert", "static_assert", "import", "using"})) {
                i = end_of_statement(i);
                continue;
            }
            if (const std::size_t close = end_of_type_arguments(i); close > i) brackets.insert({i, close});
            if (starts_statement(i)) drop_statement(i);
            if (!brackets.contains(i)) change_token(i);
        }
        return std::move(mutations_);
    }

private:
    std::string_view at(std::size_t i) const { return i < tokens_.size() ? tokens_[i].text : ""; }
    bool opens_line(std::size_t i) const { return i >= tokens_.size() || tokens_[i].opens_line; }
    bool is_word(std::size_t i) const { return tokens_[i].is_name() || tokens_[i].kind == Token::Kind::number; }

    void add(std::size_t first, std::size_t last, std::string after, bool drops_statement = false) {
        mutations_.push_back({code_.offset_of(tokens_[first]), std::string(at(first).begin(), at(last).end()),
                              std::move(after), tokens_[first].line, drops_statement});
    }

    /// Finds a statement's last token: the semicolon, or in Python whatever ends the line.
    std::size_t end_of_statement(std::size_t i) const {
        for (int depth = 0; i + 1 < tokens_.size(); ++i) {
            depth += static_cast<int>(is_one_of(at(i), {"(", "[", "{"})) -
                     static_cast<int>(is_one_of(at(i), {")", "]", "}"}));
            if (depth < 0 || (depth == 0 && (python_ ? opens_line(i + 1) : at(i) == ";"))) break;
        }
        return i;
    }

    /// Finds the > that closes a < as in vector<int>. Returns `open` if there is none.
    std::size_t end_of_type_arguments(std::size_t open) const {
        if (python_ || at(open) != "<") return open;
        int depth = 1;
        for (std::size_t i = open + 1; i < std::min(open + 40, tokens_.size()); ++i) {
            depth +=
                static_cast<int>(at(i) == "<") - static_cast<int>(at(i) == ">") - 2 * static_cast<int>(at(i) == ">>");
            if (depth <= 0) return i;
            if (!is_word(i) && !is_one_of(at(i), {"::", ",", "*", "&", "<", ">", ">>", "+", "-"})) break;
        }
        return open;
    }

    bool starts_statement(std::size_t i) const {
        return python_ ? opens_line(i) : i > 0 && is_one_of(at(i - 1), {";", "{", "}", ")", "else"});
    }

    /// Only an assignment, a call or a jump is dropped, since without a declaration nothing would compile.
    void drop_statement(std::size_t first) {
        if (is_one_of(at(first), {"if", "for", "while", "switch", "return", "do", "else", "catch", "try", "case", "def",
                                  "class", "const"}))
            return;
        std::size_t next = first;
        while (at(next + 1) == "::") next += 2;
        const bool acts = is_word(first) && is_one_of(at(next + 1), {"=", "+=", "-=", "*=", "/=", "%=", "++", "--", "(",
                                                                     "[", ".", "->", "<<", ">>", "|", "&", "^"});
        if (!acts && !is_one_of(at(first), {"++", "--", "break", "continue"})) return;
        const std::size_t last = end_of_statement(first);
        const auto opens_body = [&](std::size_t i) {
            return at(i) == "{" && is_one_of(at(i - 1), {")", "const", "}"});
        };
        for (std::size_t i = first + 1; i < last; ++i) {
            if (opens_body(i) && at(last - 1) != ")") return;
        }
        if (python_ && !is_one_of(at(last), {":", ","})) add(first, last, "pass", true);
        if (!python_ && at(last) == ";") add(first, last, ";", true);
    }

    void change_token(std::size_t i) {
        static const std::multimap<std::string_view, std::string_view> slips{
            {"<", "<="},       {"<=", "<"},       {">", ">="},       {">=", ">"},
            {"==", "!="},      {"!=", "=="},      {"&&", "||"},      {"||", "&&"},
            {"and", "or"},     {"or", "and"},     {"+", "-"},        {"-", "+"},
            {"+=", "-="},      {"+=", "="},       {"-=", "+="},      {"++", "--"},
            {"--", "++"},      {"*", "+"},        {"/", "%"},        {"//", "%"},
            {"%", "/"},        {"min", "max"},    {"max", "min"},    {"true", "false"},
            {"false", "true"}, {"True", "False"}, {"False", "True"}, {"int64_t", "int32_t"}};
        const std::string_view token = at(i);
        // A star makes a pointer if it has a space on one side only, or nothing to multiply by.
        const bool is_pointer = token == "*" && i > 0 &&
                                (is_one_of(at(i + 1), {">", ">>", ")", ","}) ||
                                 (at(i - 1).end() == token.begin()) != (token.end() == at(i + 1).begin()));
        for (auto [slip, end] = slips.equal_range(token); slip != end && !is_pointer; ++slip) {
            add(i, i, python_ && token == "%" ? "//" : std::string(slip->second));
        }
        if (token == "long" && at(i + 1) == "long") add(i, i + 1, "int");

        const std::string_view digits = token.substr(0, token.find_first_not_of("0123456789'_"));
        const std::string_view suffix = token.substr(digits.size());
        if (!is_digit(token.front()) || digits.size() > 18 ||
            suffix.find_first_not_of("uUlL") != std::string_view::npos)
            return;
        const long long value = std::stoll(replace_all(replace_all(digits, "'", ""), "_", ""));
        add(i, i, std::to_string(value + 1).append(suffix));
        if (value > 0) add(i, i, std::to_string(value - 1).append(suffix));
    }

    Code code_;
    bool python_;
    std::vector<Token> tokens_;  ///< Of the directives, only the definitions of macros are among them.
    std::vector<Mutation> mutations_;
};

}  // namespace

std::vector<Mutation> mutations_of(std::string_view source, Syntax syntax) {
    return Mutator(source, syntax).run();
}

}  // namespace judge
