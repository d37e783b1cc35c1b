#include "toolchain/solution_name.h"

#include <algorithm>
#include <map>

#include "base/encoding.h"
#include "base/paths.h"
#include "toolchain/main_file.h"

namespace judge {
namespace {

bool is_one_of(std::string_view word, std::string_view words) {
    return contains(fmt::format(" {} ", words), fmt::format(" {} ", word));
}

/// Those that a grader is likely to use. Any other only makes the choice less clear.
constexpr std::string_view kStandardModules =
    "__future__ abc argparse array ast atexit base64 bisect builtins collections contextlib copy dataclasses datetime "
    "decimal doctest enum fileinput fractions functools gc hashlib heapq importlib inspect io itertools json logging "
    "math numbers numpy operator os path pathlib pickle queue random re resource runpy signal statistics string struct "
    "subprocess sys threading time traceback types typing unittest warnings";

/// Whether the grader takes one of `names` from the module, as `module.name` or on the line that imports it.
bool takes_from(std::string_view grader, const std::string& module, const std::set<std::string>& names) {
    const auto is_wanted = [&](std::string_view token) { return names.contains(std::string(token)); };
    return std::ranges::any_of(split(grader, '\n'), [&](std::string_view line) {
        const std::vector<std::string_view> tokens = names_and_signs(line);
        const auto at = std::ranges::find(tokens, module);
        if (at == tokens.end()) return false;
        if (contains(line, "from ") || contains(line, "require(") || contains(line, "use "))
            return std::ranges::any_of(tokens, is_wanted);
        const auto member = std::find_if(at + 1, tokens.end(), [](auto sign) { return sign != "." && sign != ":"; });
        return member != at + 1 && member != tokens.end() && is_wanted(*member);
    });
}

std::set<std::string> names_defined_by(const fs::path& file, const Language& language) {
    return names_defined_in(read_text(file, kLargestSource), language);
}

/// Whether a source beside the grader is no part of it, but a template or another solution.
bool is_rival(const fs::path& file, const fs::path& grader, const SourceFiles& own) {
    const std::set<std::string> defined = names_defined_by(own.folder / own.files.front(), *own.language);
    const std::set<std::string> by_rival = names_defined_by(file, *own.language);
    return !defines_for(grader, own) || std::ranges::find_first_of(defined, by_rival) != defined.end();
}

std::string included_source(const BuildRequest& request, const fs::path& grader, const SourceFiles& own) {
    const std::string text = read_text(grader, kLargestSource);
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> pieces = split(line, '"');
        if (pieces.size() < 2 || !trim(line).starts_with('#') || !contains(pieces[0], "include")) continue;
        const fs::path file = pieces[1];
        if (file.has_parent_path() || std::ranges::count(own.language->extensions, file.extension().native()) == 0)
            continue;
        if (is_usual_solution_name(file.stem(), request) || file == own.files.front() ||
            !is_there(grader.parent_path() / file) || is_rival(grader.parent_path() / file, grader, own))
            return file;
    }
    return {};
}

}  // namespace

bool imports_modules(const Language& language) {
    return !language.import_words.empty() || language.extensions.front() == ".rs";
}

bool is_usual_solution_name(const std::string& name, const BuildRequest& request) {
    return to_lower(name) == to_lower(request.task_name) ||
           is_one_of(to_lower(name), "solution soluzione source submission sol");
}

std::string name_for_solution(const BuildRequest& request, const fs::path& grader, const SourceFiles& own) {
    const Language& language = *own.language;
    if (!language.include_flag.empty()) return included_source(request, grader, own);
    if (!imports_modules(language)) return {};
    const std::string text = read_text(grader, kLargestSource);
    const fs::path main = own.files.front();
    const std::set<std::string> defined = names_defined_by(own.folder / main, language);
    const std::string extension = language.syntax == Syntax::python ? ".py" : main.extension();

    std::multimap<int, std::string, std::greater<>> by_likelihood;
    for (const std::string& name : modules_imported_by(grader, language)) {
        const bool is_usual = is_usual_solution_name(name, request);
        const bool is_standard = language.syntax == Syntax::python && is_one_of(name, kStandardModules);
        const bool is_used =
            takes_from(text, name, defined) || (contains(text, name + " import *") && defines_for(grader, own));
        if (is_standard && (!is_usual || !is_used)) continue;
        const bool is_beside = is_there(grader.parent_path() / (name + extension));
        by_likelihood.emplace((is_usual || name == main.stem() ? 4 : 0) + (is_used ? 2 : 0) + (is_beside ? 0 : 1),
                              name);
    }
    if (by_likelihood.empty()) {
        // It may load the solution by a call, such as import_module("solution").
        for (const std::string_view word : names_and_signs(text)) {
            if (is_usual_solution_name(std::string(word), request)) return std::string(word) + extension;
        }
        return {};
    }
    // A wrong guess would let a file beside the grader answer in the solution's place.
    const auto& [best, name] = *by_likelihood.begin();
    return by_likelihood.size() == 1 || (best > 1 && by_likelihood.count(best) == 1) ? name + extension : "";
}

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
            if (is_one_of(tokens[i - 1], "def class fn function struct interface record enum"))
                names.emplace(tokens[i]);
            if (i + 1 < tokens.size() && tokens[i] == "=" &&
                (is_one_of(tokens[i + 1], "lambda function") || contains(line, "=>")))
                names.emplace(tokens[i - 1]);
        }
    }
    names.erase("main");
    return names;
}

bool defines_for(const fs::path& grader, const SourceFiles& own) {
    const std::string text = read_text(grader, kLargestSource);
    const std::set<std::string> used = names_in(text, *own.language);
    const std::set<std::string> its_own = names_defined_in(text, *own.language);
    return std::ranges::any_of(names_defined_by(own.folder / own.files.front(), *own.language),
                               [&](const std::string& name) { return used.contains(name) && !its_own.contains(name); });
}

}  // namespace judge
