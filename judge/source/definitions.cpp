#include "source/definitions.h"

#include <algorithm>
#include <cctype>
#include <optional>
#include <tuple>
#include <utility>

#include "base/text.h"

namespace judge {

std::set<std::string_view> names_defined_in(const Code& code) {
    std::set<std::string_view> names;
    for (const Tokens line : code.lines()) {
        const bool has_anonymous_function = std::ranges::any_of(
            line, [](const Token& token) { return is_one_of(token.text, {"lambda", "function", "=>"}); });
        if (code.syntax() == Syntax::haskell && has_phrase(line, {"="})) names.insert(line[0].text);
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (is_one_of(line[i - 1].text,
                          {"def", "class", "fn", "function", "struct", "interface", "record", "enum"}))
                names.insert(line[i].text);
            if (code.syntax() == Syntax::pascal && is_one_of(to_lower(line[i - 1].text), {"function", "procedure"}))
                names.insert(line[i].text);
            if (line[i] == "=" && has_anonymous_function) names.insert(line[i - 1].text);
        }
    }
    names.erase("main");
    return names;
}

bool defines_main(const Code& code) {
    return code.has({"main", "("});
}

bool defines_name_for(const Code& code, const Code& caller) {
    const std::set<std::string_view> used = caller.names();
    const std::set<std::string_view> its_own = names_defined_in(caller);
    return std::ranges::any_of(names_defined_in(code),
                               [&](std::string_view name) { return used.contains(name) && !its_own.contains(name); });
}

bool defines_check_function(const Code& code) {
    if (code.syntax() != Syntax::python) return false;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (!has_at(code.tokens(), at, {"def", "check", "("}) || code.is_indented(code[at])) continue;
        std::size_t parameters = 0;
        int depth = 1;
        for (std::size_t next = at + 3; depth > 0 && next < code.size(); ++next) {
            if (depth == 1 && code[next].is_name() && is_one_of(code[next - 1].text, {"(", ","})) ++parameters;
            depth += nesting_of(code[next]);
        }
        if (parameters >= 3) return true;
    }
    return false;
}

JavaNames java_names(std::string_view source, const std::string& stem) {
    const Code code(std::string(source), Syntax::java);
    JavaNames names{stem, ""};
    std::string package;
    Strings startable;
    int depth = 0;
    bool is_public = false;
    for (std::size_t i = 0; i < code.size(); ++i) {
        depth += nesting_of(code[i]);
        if (depth == 1 && has_at(code.tokens(), i, {"void", "main"}) && !names.classes.empty())
            startable.push_back(names.classes.back());
        if (depth != 0) continue;
        if (code[i] == "package") {
            while (++i < code.size() && code[i] != ";") package += code[i].text;
            package += '.';
        }
        is_public = is_public || code[i] == "public";
        if (is_one_of(code[i].text, {"class", "interface", "enum", "record"}) && code[i + 1].is_name()) {
            names.classes.emplace_back(code[i + 1].text);
            if (std::exchange(is_public, false)) names.file = names.classes.back();
        }
    }
    // A pasted helper class may have a main() of its own, to test it.
    const auto rank = [&](const std::string& name) {
        return std::tuple(name != names.file, name != "Main", name != "Solution");
    };
    names.main_class = package + (startable.empty() ? names.file : std::ranges::min(startable, {}, rank));
    return names;
}

std::string kotlin_main_class(std::string_view source, std::string stem) {
    const Code code(std::string(source), Syntax::kotlin);
    std::ranges::replace_if(stem, [](char byte) { return !is_letter(byte) && !is_digit(byte); }, '_');
    stem.front() = static_cast<char>(std::toupper(stem.front()));
    std::string of_file = (is_digit(stem.front()) ? "_" : "") + stem + "Kt";
    std::string package;
    std::string open_class;
    std::optional<std::string> with_main;
    bool has_top_main = false;
    int depth = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
        depth += nesting_of(code[i]);
        if (has_at(code.tokens(), i, {"fun", "main"})) {
            has_top_main = has_top_main || depth == 0;
            with_main = with_main.value_or(open_class);
        }
        if (depth != 0) continue;
        if (has_at(code.tokens(), i, {"file", ":", "JvmName", "("})) of_file = code[i + 4].inside();
        if (is_one_of(code[i].text, {"class", "object"})) open_class = code[i + 1].text;
        if (code[i] != "package") continue;
        while (i + 1 < code.size() && !code[i + 1].opens_line && code[i + 1] != ";") package += code[++i].text;
        package = replace_all(package, "`", "") + '.';
    }
    return package + (has_top_main ? of_file : with_main.value_or(of_file));
}

}  // namespace judge
