#include "source/streams.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace judge {
namespace {

bool has_any_of(Tokens tokens, std::initializer_list<Phrase> phrases) {
    return std::ranges::any_of(phrases, [&](Phrase phrase) { return has_phrase(tokens, phrase); });
}

bool names_reader(const Code& code) {
    const std::initializer_list<Phrase> readers{{"stdin"},
                                                {"input", "("},
                                                {"=", "input"},
                                                {"open", "(", "0"},
                                                {"read", "(", "0"},
                                                {"readFileSync", "(", "0"},
                                                {"System", ".", "in"},
                                                {"Console", ".", "In"},
                                                {"Console", ".", "ReadLine"},
                                                {"OpenStandardInput"}};
    return has_any_of(code.tokens(), readers) || std::ranges::any_of(code.tokens(), [&](const Token& token) {
               return token.is_literal() &&
                      (token.inside() == "/dev/stdin" || names_standard_input(code_inside(token, code.syntax())));
           });
}

/// A line that names stderr prints for debugging.
bool prints(Tokens line) {
    return !has_phrase(line, {"stderr"}) && has_any_of(line, {{"print", "("},
                                                              {"stdout", ".", "write", "("},
                                                              {"buffer", ".", "write", "("},
                                                              {"console", ".", "log", "("}});
}

/// A line such as `input = sys.stdin.readline` reads nothing yet.
bool reads(Tokens line) {
    return has_any_of(line, {{"input", "("}, {"open", "(", "0"}, {"readFileSync", "(", "0"}}) ||
           (has_phrase(line, {"stdin"}) &&
            has_any_of(line, {{"for"}, {"read", "("}, {"readline", "("}, {"readlines", "("}}));
}

/// The statements at the top level of a file, each with the block below it.
std::vector<Tokens> top_statements(const Code& code) {
    std::vector<Tokens> statements;
    int depth = 0;
    for (const Tokens line : code.lines()) {
        const bool is_indented = code.syntax() == Syntax::python && code.is_indented(line.front());
        if (statements.empty() || (depth <= 0 && !is_indented)) {
            statements.push_back(line);
        } else {
            statements.back() = {statements.back().data(), statements.back().size() + line.size()};
        }
        for (const Token& token : line) depth += nesting_of(token);
    }
    return statements;
}

bool is_main_guard(Tokens statement) {
    const Tokens line = lines_of(statement).front();
    return line.front() == "if" && (has_phrase(line, {"__name__"}) || has_phrase(line, {"require", ".", "main"}));
}

/// The name of a function or class, whose code runs only when it is used. Empty for a statement that runs at once.
std::string_view name_given_by(Tokens statement) {
    while (statement.size() > 1 && is_one_of(statement.front().text, {"async", "export", "const", "let", "var"}))
        statement = statement.subspan(1);
    if (statement.size() > 1 && is_one_of(statement.front().text, {"def", "class", "function"}))
        return statement[1].text;
    const auto sign = std::ranges::find(statement, "=", &Token::text);
    if (sign == statement.begin() || sign == statement.end()) return {};
    const Tokens value(sign + 1, statement.end());
    if (value.empty()) return {};
    const auto parameters_end = value.front() == "(" ? std::ranges::find(value, ")", &Token::text) : value.begin();
    const bool is_arrow = has_at({parameters_end, value.end()}, 1, {"=>"});
    return is_arrow || is_one_of(value.front().text, {"lambda", "function", "async"}) ? sign[-1].text : "";
}

bool import_gets_to(const std::vector<Code>& files, bool (*is_sought)(Tokens line)) {
    std::vector<Tokens> running;
    std::multimap<std::string_view, Tokens> waiting;
    for (const Code& code : files) {
        for (const Tokens statement : top_statements(code)) {
            const bool only_lists_names = is_one_of(statement.front().text, {"import", "from", "module", "export"});
            if (const std::string_view name = name_given_by(statement); !name.empty()) {
                waiting.emplace(name, statement);
            } else if (!only_lists_names && !is_main_guard(statement)) {
                running.push_back(statement);
            }
        }
    }
    while (!running.empty()) {
        const Tokens statement = running.back();
        running.pop_back();
        if (std::ranges::any_of(lines_of(statement), is_sought)) return true;
        for (const Token& token : statement) {
            while (const auto used = waiting.extract(token.text)) running.push_back(used.mapped());
        }
    }
    return false;
}

}  // namespace

bool names_standard_input(const std::vector<Code>& files) {
    return std::ranges::any_of(files, names_reader);
}

bool prints_when_imported(const std::vector<Code>& files) {
    return import_gets_to(files, prints);
}

bool reads_when_imported(const std::vector<Code>& files) {
    return import_gets_to(files, reads);
}

}  // namespace judge
