#include "source/source_names.h"

#include <algorithm>

#include "base/encoding.h"

namespace judge {
namespace {

bool is_listed(std::string_view word, std::string_view words) {
    return contains(fmt::format(" {} ", words), fmt::format(" {} ", word));
}

}  // namespace

std::set<std::string> names_in(std::string_view text, const Language& language) {
    const std::string code = language.syntax == Syntax::python ? std::string(text) : code_only(text);
    std::set<std::string> names;
    for (const std::string_view token : names_and_signs(code)) {
        if (is_name_part(token.front()) && token.size() < 200) names.emplace(token);
    }
    return names;
}

std::set<std::string> names_defined_in(std::string_view text, const Language& language) {
    std::set<std::string> names;
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty() || (language.syntax == Syntax::python && is_space(line.front()))) continue;
        const std::vector<std::string_view> tokens = names_and_signs(line);
        // In C, a function opens at the start of a line, with its name before the first parenthesis.
        const auto opening = std::ranges::find(tokens, "(");
        if (!language.include_flag.empty() && is_name_part(line.front()) && opening != tokens.end() &&
            !trim(line).ends_with(");"))
            names.emplace(opening[-1]);
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            if (is_listed(tokens[i - 1], "def class fn function struct interface record enum"))
                names.emplace(tokens[i]);
            if (i + 1 < tokens.size() && tokens[i] == "=" &&
                (is_listed(tokens[i + 1], "lambda function") || contains(line, "=>")))
                names.emplace(tokens[i - 1]);
        }
    }
    names.erase("main");
    return names;
}

std::set<std::string> names_defined_by(const fs::path& file, const Language& language) {
    return names_defined_in(read_text(file, kLargestSource), language);
}

std::set<std::string> classes_called_in(std::string_view text) {
    const std::string code = code_only(text);
    const std::vector<std::string_view> tokens = names_and_signs(code);
    std::set<std::string> classes;
    std::set<std::string> variables;
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        const std::string_view before = tokens[i - 1];
        const std::string_view after = tokens[i + 1];
        if (before == "new" ||
            (before != "." && (after == "." || (after == ":" && i + 2 < tokens.size() && tokens[i + 2] == ":"))))
            classes.emplace(tokens[i]);
        const bool follows_type = is_name_part(before.front()) || before == "]" || before == ">";
        if (after == "=" || (follows_type && is_listed(after, ", ; )"))) variables.emplace(tokens[i]);
    }
    std::erase_if(classes, [&](const std::string& name) { return variables.contains(name); });
    return classes;
}

bool defines_for(const fs::path& grader, const SourceFiles& own) {
    const std::string text = read_text(grader, kLargestSource);
    const std::set<std::string> used = names_in(text, *own.language);
    const std::set<std::string> its_own = names_defined_in(text, *own.language);
    return std::ranges::any_of(names_defined_by(own.folder / own.files.front(), *own.language),
                               [&](const std::string& name) { return used.contains(name) && !its_own.contains(name); });
}

}  // namespace judge
