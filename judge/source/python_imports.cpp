#include "source/python_imports.h"

#include <algorithm>
#include <span>

#include "source/source_files.h"

namespace judge {
namespace {

using Tokens = std::span<const std::string_view>;

/// Of a list such as `a.b as c, d`. Empty if it is no such list.
Strings modules_in_list(Tokens tokens) {
    Strings modules{""};
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        std::string& last = modules.back();
        if (tokens[i] == "as") {
            ++i;
        } else if (tokens[i] == ",") {
            modules.emplace_back();
        } else if (tokens[i] == ".") {
            if (!last.empty()) last += '.';
        } else if (is_name_part(tokens[i].front()) && (last.empty() || last.ends_with('.'))) {
            last += tokens[i];
        } else if (tokens[i] != "(" && tokens[i] != ")" && tokens[i] != "\\") {
            return {};
        }
    }
    std::erase_if(modules, [](const std::string& name) { return name.empty() || name.ends_with('.'); });
    return modules;
}

Strings modules_in_statement(Tokens tokens) {
    const auto keyword = std::ranges::find(tokens, "import");
    if (keyword == tokens.end()) return {};
    const Tokens after(keyword + 1, tokens.end());
    if (keyword == tokens.begin()) return modules_in_list(after);
    if (tokens.front() != "from") return {};
    // In `from a import b`, b is a module only if a is a folder, as "." is.
    return modules_in_list(keyword[-1] == "." ? after : Tokens(tokens.begin() + 1, keyword));
}

}  // namespace

Strings python_imports_in(std::string_view source) {
    Strings modules;
    for (const std::string_view line : split(source, '\n')) {
        if (!contains(line, "import")) continue;
        const std::string code = replace_all(line.substr(0, line.find('#')), ":", ";");
        for (const std::string_view statement : split(code, ';'))
            modules = std::move(modules) + modules_in_statement(names_and_signs(statement));
    }
    return modules;
}

}  // namespace judge
