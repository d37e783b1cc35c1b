#include "jobs/mutate/statements.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "jobs/mutate/code_tokens.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// Python's lines, each joined with those that continue it, and without its indent.
std::vector<std::string_view> logical_lines(std::string_view code) {
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at <= code.size(); ++at) {
        const char byte = at < code.size() ? code[at] : '\n';
        depth += static_cast<int>(contains("([{", {&byte, 1})) - static_cast<int>(contains(")]}", {&byte, 1}));
        if (byte != '\n' || depth > 0 || (at > 0 && code[at - 1] == '\\')) continue;
        if (const std::string_view line = trim(code.substr(start, at - start)); !line.empty()) lines.push_back(line);
        start = at + 1;
    }
    return lines;
}

}  // namespace

const Statement* Outline::around(const Mutation& mutation) const {
    for (auto at = std::ranges::upper_bound(statements, mutation.offset, {}, &Statement::begin);
         at != statements.begin();) {
        if ((--at)->end >= mutation.offset + mutation.before.size()) return &*at;
    }
    return nullptr;
}

Outline outline_of_python(std::string_view source) {
    const std::string code = python_code_only(source, true);
    Outline outline;
    struct Open {
        std::size_t indent;
        std::size_t statement;
    };
    std::vector<Open> open;
    bool is_decorated = false;
    for (const std::string_view line : logical_lines(code)) {
        const auto begin = static_cast<std::size_t>(line.data() - code.data());
        const std::size_t indent = begin - (code.rfind('\n', begin) + 1);
        const std::string_view word(line.begin(), std::ranges::find_if_not(line, is_name_part));
        const bool goes_on = std::exchange(is_decorated, line.starts_with('@')) ||
                             is_one_of(word, {"elif", "else", "except", "finally"});
        while (!open.empty() && open.back().indent + (goes_on ? 0 : 1) > indent) open.pop_back();
        // Nothing may stand before these.
        const bool is_opening = outline.places_to_declare.empty() && (line.ends_with('"') && !contains(line, "="));
        if (is_opening || contains(line, "__future__")) continue;
        if (outline.places_to_declare.empty()) outline.places_to_declare.push_back(begin);
        if (!goes_on && !(word == "case" && contains(line, ":"))) {
            open.push_back({indent, outline.statements.size()});
            outline.statements.push_back({begin, begin});
        }
        for (const Open& outer : open) outline.statements[outer.statement].end = begin + line.size();
    }
    return outline;
}

}  // namespace judge
