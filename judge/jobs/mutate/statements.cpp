#include "jobs/mutate/statements.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "source/code.h"

namespace judge {

const Statement* Outline::around(const Mutation& mutation) const {
    for (auto at = std::ranges::upper_bound(statements, mutation.offset, {}, &Statement::begin);
         at != statements.begin();) {
        if ((--at)->end >= mutation.offset + mutation.before.size()) return &*at;
    }
    return nullptr;
}

Outline outline_of_python(std::string_view source) {
    const Code code(std::string(source), Syntax::python);
    Outline outline;
    struct Open {
        std::size_t indent;
        std::size_t statement;
    };
    std::vector<Open> open;
    bool is_decorated = false;
    for (const Tokens line : code.lines()) {
        const std::size_t begin = code.offset_of(line.front());
        const std::size_t indent = begin - (source.rfind('\n', begin) + 1);
        const std::string_view word = line.front().text;
        const bool goes_on =
            std::exchange(is_decorated, word == "@") || is_one_of(word, {"elif", "else", "except", "finally"});
        while (!open.empty() && open.back().indent + (goes_on ? 0 : 1) > indent) open.pop_back();
        // Nothing may stand before the file's docstring, or before an import from __future__.
        const bool is_docstring = outline.places_to_declare.empty() && std::ranges::all_of(line, &Token::is_literal);
        if (is_docstring || has_at(line, 1, {"__future__"})) continue;
        if (outline.places_to_declare.empty()) outline.places_to_declare.push_back(begin);
        if (!goes_on && !(word == "case" && has_phrase(line, {":"}))) {
            open.push_back({indent, outline.statements.size()});
            outline.statements.push_back({begin, begin});
        }
        const std::size_t end = code.offset_of(line.back()) + line.back().text.size();
        for (const Open& outer : open) outline.statements[outer.statement].end = end;
    }
    return outline;
}

}  // namespace judge
