#include "source/imports.h"

#include <algorithm>

namespace judge {
namespace {

constexpr std::size_t kLongestModuleName = 200;

/// Reads a name such as a.b.c as a path, and moves `at` past it.
std::string dotted_path(const Code& code, std::size_t& at) {
    std::string path;
    while (code[at].is_name() && code[at] != "import") {
        path += code[at++].text;
        if (code[at] != ".") break;
        path += '/';
        ++at;
    }
    return path;
}

/// The modules in a list such as `a.b as c, d`, which may be in parentheses.
std::vector<Import> listed_modules(const Code& code, std::size_t at) {
    std::vector<Import> modules;
    if (code[at] == "(") ++at;
    while (code[at].is_name()) {
        modules.push_back({dotted_path(code, at)});
        modules.back().bound = {code[at] == "as" ? at + 1 : at - 1};
        if (code[at] == "as" || (code[at] == "in" && code[at + 1].is_literal())) at += 2;
        if (code[at++] != ",") break;
    }
    return modules;
}

/// `at` is the place of the word "from", and is moved past the statement's "import".
void add_python_from(const Code& code, std::size_t& at, std::vector<Import>& imports) {
    std::size_t next = at + 1;
    std::size_t dots = 0;
    std::string path;
    for (; code[next] == "."; ++next) path += dots++ > 0 ? "../" : "";
    const std::string module = dotted_path(code, next);
    if (code[next] != "import" || code[next].opens_line) return;
    at = next;
    Import whole{.path = path + module, .is_relative = dots > 0, .binds_all = code[next + 1] == "*"};
    for (const Import& member : listed_modules(code, next + 1)) {
        whole.members.push_back(member.path);
        whole.bound.push_back(member.bound.front());
        if (module.empty()) imports.push_back({.path = path + member.path, .is_relative = true, .bound = member.bound});
    }
    if (!module.empty()) imports.push_back(whole);
}

void add_python_import(const Code& code, std::size_t& at, std::vector<Import>& imports) {
    if (code[at] == "from") {
        add_python_from(code, at, imports);
    } else if (code[at] == "import") {
        for (const Import& module : listed_modules(code, at + 1)) imports.push_back(module);
    } else if (is_one_of(code[at].text, {"import_module", "__import__"}) && code[at + 2].is_literal()) {
        imports.push_back({replace_all(code[at + 2].inside(), ".", "/")});
    }
}

void add_relative_path(const Token& token, std::vector<Import>& imports) {
    if (token.is_literal() && (token.inside().starts_with("./") || token.inside().starts_with("../")))
        imports.push_back({fs::path(token.inside()).lexically_normal(), true});
}

/// `at` is the place of "require", "import" or "from". A module that is loaded for its own sake may set globals.
void add_javascript_names(const Code& code, std::size_t at, Import& module) {
    module.binds_all = code[at] != "from" && (code[at].opens_line || code[at - 1] == ";") && code[at + 4] != ".";
    if (code[at] != "from" && code[at - 1] != "=") return;
    std::vector<std::size_t> bound;
    for (at -= code[at] == "from" ? 1U : 2U; !is_one_of(code[at].text, {"const", "let", "var", "import"}); --at) {
        if (code[at] == "," && code[at - 1] == ")") break;
        if (is_one_of(code[at].text, {".", "=", "from", ";", ""})) return;  // It is no plain declaration.
        if (code[at].is_name() && code[at] != "as" && !is_one_of(code[at + 1].text, {":", "as"})) bound.push_back(at);
    }
    module.bound = bound;
}

void add_javascript_import(const Code& code, std::size_t start, std::vector<Import>& imports) {
    if (!is_one_of(code[start].text, {"require", "import", "from"})) return;
    const std::size_t count = imports.size();
    std::size_t at = start;
    at += code[at + 1] == "(" ? 2U : 1U;
    add_relative_path(code[at], imports);
    // The path may be put together, as in `__dirname + "/a"` and `path.join(__dirname, "a")`.
    if (has_at(code.tokens(), at, {"path", "."})) at += 4;
    if (code[at] == "__dirname" && code[at + 2].is_literal())
        imports.push_back({fs::path(code[at + 2].inside()).relative_path().lexically_normal(), true});
    if (imports.size() > count) add_javascript_names(code, start, imports.back());
}

void add_rust_import(const Code& code, std::size_t at, std::vector<Import>& imports) {
    // The attribute is `#[path = "a.rs"]`, and `pub` may follow it.
    const std::size_t start = code[at - 1] == "pub" ? at - 1 : at;
    const bool has_path = has_at(code.tokens(), start - 5, {"[", "path", "="});
    // All of its names count, since a module may add methods to a type of another without being named again.
    if (code[at] == "mod" && code[at + 2] == ";")
        imports.push_back(
            {std::string(has_path ? code[start - 2].inside() : code[at + 1].text), true, {}, {at + 1}, true});
    if (has_at(code.tokens(), at, {"include", "!", "("}) && code[at + 3].is_literal())
        imports.push_back({std::string(code[at + 3].inside()), true});
}

void add_pascal_units(const Code& code, std::size_t at, std::vector<Import>& imports) {
    if (to_lower(code[at].text) != "uses") return;
    for (const Import& unit : listed_modules(code, at + 1))
        imports.push_back({.path = replace_all(to_lower(unit.path), "/", "."), .bound = unit.bound, .binds_all = true});
}

void add_haskell_import(const Code& code, std::size_t at, std::vector<Import>& imports) {
    if (code[at] != "import") return;
    const bool is_qualified = code[at + 1] == "qualified";
    for (Import& module : listed_modules(code, at + (is_qualified ? 2 : 1))) {
        module.binds_all = !is_qualified;
        imports.push_back(module);
    }
}

}  // namespace

std::vector<Import> imports_in(const Code& code) {
    std::vector<Import> imports;
    for (std::size_t at = 0; at < code.size(); ++at) {
        switch (code.syntax()) {
            case Syntax::python:
                add_python_import(code, at, imports);
                break;
            case Syntax::javascript:
                add_javascript_import(code, at, imports);
                break;
            case Syntax::rust:
                add_rust_import(code, at, imports);
                break;
            case Syntax::pascal:
                add_pascal_units(code, at, imports);
                break;
            case Syntax::haskell:
                add_haskell_import(code, at, imports);
                break;
            default:
                add_relative_path(code[at], imports);
        }
    }
    std::erase_if(imports, [](const Import& module) {
        return module.path.empty() || module.path.starts_with('/') || module.path.size() > kLongestModuleName;
    });
    return imports;
}

std::set<std::string> names_near_imports(const Code& code, const Strings& import_words) {
    std::set<std::string> names;
    for (const Import& module : imports_in(code)) {
        const fs::path first = *fs::path(module.path).begin();
        names.insert(first);
        names.insert(first.stem());
    }
    const auto is_import_word = [&](const Token& token) {
        return token.is_name() &&
               std::ranges::any_of(import_words, [&](const std::string& word) { return contains(token.text, word); });
    };
    const bool knows_statements =
        code.syntax() == Syntax::python || code.syntax() == Syntax::javascript || declares_modules(code.syntax());
    for (const Tokens line : code.lines()) {
        const auto word = std::ranges::find_if(line, is_import_word);
        if (word == line.end()) continue;
        const bool is_read_above = knows_statements && is_one_of(word->text, {"import", "from", "require", "uses"});
        for (const Token& token : line) {
            const bool may_name = token.is_literal() || (token.is_name() && !is_read_above);
            if (may_name && token.text.size() <= kLongestModuleName) names.insert(fs::path(token.inside()).stem());
        }
    }
    std::erase_if(names, [](const std::string& name) { return name.empty() || name.starts_with('.'); });
    return names;
}

std::string module_declared_in(const Code& code) {
    std::size_t at = 1;
    const std::string path = dotted_path(code, at);
    if (code.syntax() == Syntax::pascal)
        return to_lower(code[0].text) == "unit" ? replace_all(to_lower(path), "/", ".") : "";
    return code[0] == "module" && path != "Main" ? path : "";
}

}  // namespace judge
