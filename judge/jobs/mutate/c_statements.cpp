// Reads C and C++ by their brackets and keywords alone, without expanding macros. A wrong guess shows as an
// instrumented reference that does not compile or does not pass, and is then not used.
#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"
#include "jobs/mutate/statements.h"
#include "source/code.h"

namespace judge {
namespace {

constexpr int kDeepestNesting = 300;

bool opens_statement(std::string_view token) {
    return is_one_of(token, {"if", "for", "while", "do", "switch", "try", "return", "break", "continue", "goto"});
}

class StatementFinder {
public:
    explicit StatementFinder(std::string_view source) : code_(std::string(source), Syntax::c_like) {
        for (const Tokens line : code_.lines()) {
            if (!line.front().is_in_directive) {
                tokens_.insert(tokens_.end(), line.begin(), line.end());
                continue;
            }
            directives_.push_back(code_.offset_of(line.front()));
            if (line.size() > 2 && line[1] == "define") macros_.emplace(line[2].text);
        }
    }

    Outline run() && {
        if (!match_brackets()) return {};
        find_blocks(0, tokens_.size());
        if (is_too_deep_) return {};
        for (std::size_t i = 0; i < tokens_.size(); i = after(i)) {
            const bool is_between = i == 0 || at(i - 1) == ";" || (at(i - 1) == "}" && follows_directive(i));
            // `using namespace` is part of what is precompiled.
            if (is_between && at(i) != "using") outline_.places_to_declare.push_back(begin_of(i));
        }
        std::ranges::sort(outline_.statements, {}, &Statement::begin);
        return std::move(outline_);
    }

private:
    std::string_view at(std::size_t i) const { return i < tokens_.size() ? tokens_[i].text : ""; }
    bool is_name(std::size_t i) const { return i < tokens_.size() && tokens_[i].is_name(); }
    std::size_t begin_of(std::size_t i) const { return code_.offset_of(tokens_[i]); }
    std::size_t end_of(std::size_t i) const { return begin_of(i) + at(i).size(); }
    /// The token after this one, or after the bracket that closes it.
    std::size_t after(std::size_t i) const { return std::max(i, i < partner_.size() ? partner_[i] : i) + 1; }

    bool has_directive(std::size_t begin, std::size_t end) const {
        return std::ranges::lower_bound(directives_, begin) != std::ranges::lower_bound(directives_, end);
    }
    bool follows_directive(std::size_t i) const { return has_directive(end_of(i - 1), begin_of(i)); }

    bool match_brackets() {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            partner_.push_back(i);
            if (is_one_of(at(i), {"(", "[", "{"})) open.push_back(i);
            if (!is_one_of(at(i), {")", "]", "}"})) continue;
            if (open.empty() || open.size() > kDeepestNesting) return false;
            std::swap(partner_[i], partner_[open.back()]);
            open.pop_back();
        }
        return open.empty();
    }

    /// Whether one of `words` leads up to that brace.
    bool is_headed_by(std::size_t brace, std::initializer_list<std::string_view> words) const {
        for (std::size_t i = brace; i > 0 && !is_one_of(at(i - 1), {";", "{", "}", "(", "["}); i = partner_[i - 1]) {
            if (is_one_of(at(i - 1), words)) return true;
        }
        return false;
    }

    /// As against a class, a namespace or a list of values.
    bool holds_statements(std::size_t brace) const {
        if (brace == 0 || at(brace - 1) == "(") return false;
        if (is_one_of(at(brace - 1), {")", "const", "noexcept"})) return true;
        if (is_headed_by(brace, {"struct", "class", "union", "enum", "namespace", "extern"}) &&
            !is_headed_by(brace, {"->"}))
            return false;
        std::size_t i = brace + 1;
        while (i < partner_[brace] && at(i) != ";") i = after(i);
        return i < partner_[brace] || opens_statement(at(brace + 1));
    }

    /// Looks for the bodies of functions and lambdas.
    void find_blocks(std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            if (at(i) != "{" || !holds_statements(i)) continue;
            const bool outer =
                std::exchange(is_constexpr_, is_constexpr_ || is_headed_by(i, {"constexpr", "consteval"}));
            i = read_block(i) - 1;
            is_constexpr_ = outer;
        }
    }

    // These return the token after what they have read.

    std::size_t read_block(std::size_t brace) {
        const std::size_t close = partner_[brace];
        std::vector<Statement> declarations;
        for (std::size_t i = brace + 1; i < close;) {
            if (at(i) != "case" && !(is_name(i) && at(i + 1) == ":")) {
                i = read_statement(i, close, &declarations);
                continue;
            }
            if (!is_one_of(at(i), {"case", "default"})) ++goto_labels_;
            while (i < close && at(i) != ":") i = after(i);
            ++i;
            // A jump may pass over a declaration, and still use it.
            declarations.clear();
        }
        for (const Statement& declaration : declarations) add(declaration, end_of(close - 1));
        return close + 1;
    }

    /// `declarations` takes those of the block that it is in. It is null for the whole body of an `if` or a loop.
    std::size_t read_statement(std::size_t first, std::size_t limit, std::vector<Statement>* declarations = nullptr) {
        is_too_deep_ = is_too_deep_ || depth_ > kDeepestNesting;
        if (first >= limit || is_too_deep_) return limit;
        const int labels_before = goto_labels_;
        ++depth_;
        const std::size_t compound_end = read_compound(first, limit);
        const std::size_t end = std::min(limit, compound_end > first ? compound_end : read_simple(first, limit));
        --depth_;
        if (at(first) == "{" || !is_one_of(at(end - 1), {";", "}"}) || goto_labels_ != labels_before) return end;
        if (compound_end == first && at(end - 1) != ";") return end;
        const Statement statement{begin_of(first), end_of(end - 1), 0, declarations != nullptr, is_constexpr_};
        if (compound_end == first && declarations != nullptr && may_declare(first)) {
            declarations->push_back(statement);
        } else {
            add(statement, statement.end);
        }
        return end;
    }

    std::size_t read_simple(std::size_t first, std::size_t limit) {
        std::size_t end = first;
        while (end < limit && at(end) != ";") end = after(end);
        find_blocks(first, end);
        return end + 1;
    }

    /// Names with arguments, as in `for (;;)` or `rep(i, n) rep(j, m)`.
    std::size_t after_heads(std::size_t i) const {
        while (is_name(i) && at(i + 1) == "(" && !opens_statement(at(i))) i = after(i + 1);
        return i;
    }

    std::size_t read_head_and_body(std::size_t head, std::size_t body, std::size_t limit) {
        find_blocks(head, body);
        return read_statement(body, limit);
    }

    /// `first` itself if no other statement is nested in this one.
    std::size_t read_compound(std::size_t first, std::size_t limit) {
        const std::string_view word = at(first);
        if (word == "{") return read_block(first);
        if (word == "do") return read_simple(read_statement(first + 1, limit), limit);
        if (is_one_of(word, {"if", "for", "while", "switch", "try"})) {
            const std::size_t head = first + (at(first + 1) == "constexpr" ? 2 : 1);
            std::size_t end = read_head_and_body(head, at(head) == "(" ? after(head) : head, limit);
            // Many templates define `elif`.
            while (end < limit && at(end) == (word == "try" ? "catch" : "elif"))
                end = read_head_and_body(end, after(end + 1), limit);
            return word == "if" && at(end) == "else" ? read_statement(end + 1, limit) : end;
        }
        const std::size_t body = after_heads(first);
        const bool is_macro_loop = body > first && (at(body) == "{" || opens_statement(at(body)));
        return is_macro_loop ? read_head_and_body(first, body, limit) : first;
    }

    bool may_declare(std::size_t i) const {
        if (opens_statement(at(i)) || is_one_of(at(i), {"throw", "delete", "++", "--", "*", "(", ";"})) return false;
        if (is_one_of(at(i), {"auto", "decltype", "typeof", "alignas", "__attribute__"})) return true;
        while (is_name(i) && at(i + 1) == "(" && is_name(after(i + 1))) i = after(i + 1);
        while (at(i + 1) == "::") i += 2;
        if (at(i + 1) == "(") return macros_.contains(std::string(at(i))) || is_one_of(at(after(i + 1)), {"(", "["});
        return !is_one_of(at(i + 1), {"=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "++", "--", "[", ".", "->", "<<",
                                      ">>", "|", "^"});
    }

    void add(Statement statement, std::size_t copy_end) {
        if (!has_directive(statement.begin, copy_end)) statement.copy_end = copy_end;
        outline_.statements.push_back(statement);
    }

    Code code_;
    std::vector<Token> tokens_;         ///< Those of directives are left out.
    std::vector<std::size_t> partner_;  ///< Of a bracket; any other token is its own.
    std::vector<std::size_t> directives_;
    std::set<std::string> macros_;
    Outline outline_;
    bool is_constexpr_ = false;
    int goto_labels_ = 0;
    int depth_ = 0;
    bool is_too_deep_ = false;
};

}  // namespace

Outline outline_of_c(std::string_view source) {
    return StatementFinder(source).run();
}

}  // namespace judge
