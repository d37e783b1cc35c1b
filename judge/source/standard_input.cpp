#include "source/standard_input.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace judge {
namespace {

bool has_reader(Tokens tokens);

/// Python's f"{...}" holds code.
bool has_reader_in_braces(const Token& literal) {
    if (!contains(to_lower(literal.text.substr(0, literal.opening_size)), "f")) return false;
    const std::vector<std::string_view> pieces = split(literal.inside(), '{');
    return std::any_of(pieces.begin() + (pieces.empty() ? 0 : 1), pieces.end(), [](std::string_view piece) {
        return has_reader(Code(std::string(piece.substr(0, piece.find('}'))), Syntax::python).tokens());
    });
}

bool has_reader(Tokens tokens) {
    const std::initializer_list<Phrase> readers{{"stdin"},
                                                {"input", "("},
                                                {"open", "(", "0"},
                                                {"readFileSync", "(", "0"},
                                                {"System", ".", "in"},
                                                {"Console", ".", "In"},
                                                {"Console", ".", "ReadLine"},
                                                {"OpenStandardInput"}};
    const auto is_there = [&](Phrase phrase) { return has_phrase(tokens, phrase); };
    return std::ranges::any_of(readers, is_there) || std::ranges::any_of(tokens, [](const Token& token) {
               return token.is_literal() && (token.inside() == "/dev/stdin" || has_reader_in_braces(token));
           });
}

/// The statements at the top level of a file, each with the block below it.
std::vector<Tokens> top_statements(const Code& code) {
    std::vector<Tokens> statements;
    int depth = 0;
    for (const Tokens line : code.lines()) {
        const std::size_t offset = code.offset_of(line.front());
        const bool is_indented = code.syntax() == Syntax::python && offset > 0 &&
                                 (line.front().text.data()[-1] == ' ' || line.front().text.data()[-1] == '\t');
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
    const std::size_t subject = has_at(statement, 1, {"("}) ? 2 : 1;
    return statement.front() == "if" &&
           (has_at(statement, subject, {"__name__"}) || has_at(statement, subject, {"require", ".", "main"}));
}

/// The name of a function, a class, or an alias such as `input = sys.stdin.readline`: what it stands for runs only
/// when it is used. Empty for a statement that runs at once.
std::string_view name_given_by(Tokens statement) {
    while (statement.size() > 1 && is_one_of(statement.front().text, {"async", "export", "const", "let", "var"}))
        statement = statement.subspan(1);
    if (statement.size() > 1 && is_one_of(statement.front().text, {"def", "class", "function"}))
        return statement[1].text;
    const auto sign = std::ranges::find(statement, "=", &Token::text);
    if (sign == statement.end()) return {};
    const Tokens target(statement.begin(), sign);
    const Tokens value(sign + 1, statement.end());
    const auto is_path = [](Tokens tokens) {
        return !tokens.empty() && std::ranges::all_of(tokens, [](const Token& t) { return t.is_name() || t == "."; });
    };
    if (value.empty() || !is_path(target)) return {};
    const auto parameters_end = value.front() == "(" ? std::ranges::find(value, ")", &Token::text) : value.begin();
    const bool is_arrow = has_at({parameters_end, value.end()}, 1, {"=>"});
    const bool is_function = is_arrow || is_one_of(value.front().text, {"lambda", "function", "async"});
    return is_function || is_path(value) ? target.back().text : "";
}

}  // namespace

bool names_standard_input(const std::vector<Code>& files) {
    return std::ranges::any_of(files, [](const Code& code) { return has_reader(code.tokens()); });
}

bool reads_input_when_imported(const std::vector<Code>& files) {
    std::vector<Tokens> running;
    std::multimap<std::string_view, Tokens> waiting;
    for (const Code& code : files) {
        for (const Tokens statement : top_statements(code)) {
            const bool only_names = is_one_of(statement.front().text, {"import", "from", "module", "export"});
            if (const std::string_view name = name_given_by(statement); !name.empty()) {
                waiting.emplace(name, statement);
            } else if (!only_names && !is_main_guard(statement)) {
                running.push_back(statement);
            }
        }
    }
    while (!running.empty()) {
        const Tokens statement = running.back();
        running.pop_back();
        if (has_reader(statement)) return true;
        for (const Token& token : statement) {
            while (const auto used = waiting.extract(token.text)) running.push_back(used.mapped());
        }
    }
    return false;
}

}  // namespace judge
