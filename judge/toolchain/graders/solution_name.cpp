#include "toolchain/graders/solution_name.h"

#include <algorithm>
#include <map>

#include "base/encoding.h"
#include "base/paths.h"
#include "source/directives.h"
#include "source/main_file.h"
#include "source/python_imports.h"
#include "source/source_names.h"

namespace judge {
namespace {

bool is_word_for_solution(const std::string& name) {
    return std::ranges::count(split_words("solution soluzione source submission sol student task"), to_lower(name)) > 0;
}

/// Whether another of the files has a function of the chosen one that the grader uses, and so may be the one to answer.
bool has_rival(const std::set<std::string>& files, const std::string& chosen, const fs::path& grader,
               const Language& language) {
    const std::set<std::string> used = names_in(read_text(grader, kLargestSource), language);
    std::set<std::string> wanted = names_defined_by(grader.parent_path() / chosen, language);
    std::erase_if(wanted, [&](const std::string& name) { return !used.contains(name); });
    return std::ranges::any_of(files, [&](const std::string& file) {
        if (file == chosen || !fs::is_regular_file(grader.parent_path() / file)) return false;
        const std::set<std::string> defined = names_defined_by(grader.parent_path() / file, language);
        return std::ranges::find_first_of(defined, wanted) != defined.end();
    });
}

/// For Python, only the first part of each name: the rest lies in that folder.
std::set<std::string> modules_of(const fs::path& file, const Language& language, const BuildRequest& request) {
    if (language.syntax != Syntax::python) return modules_imported_by(file, language);
    const std::string text = read_text(file, kLargestSource);
    std::set<std::string> modules;
    for (const std::string& module : python_imports_in(text)) modules.insert(module.substr(0, module.find('.')));
    const std::vector<std::string_view> tokens = names_and_signs(text);
    for (std::size_t i = 3; i + 2 < tokens.size(); ++i) {
        if (tokens[i - 1] != "\"" && tokens[i - 1] != "'") continue;
        // As in import_module("adder") and a path that ends in "solution.py".
        const bool is_imported =
            contains(tokens[i - 3], "import") && tokens[i - 2] == "(" && tokens[i + 1] == tokens[i - 1];
        if (is_imported || (tokens[i + 2] == "py" && is_usual_solution_name(std::string(tokens[i]), request)))
            modules.emplace(tokens[i]);
    }
    return modules;
}

}  // namespace

bool imports_modules(const Language& language) {
    return !language.import_words.empty() || language.extensions.front() == ".rs";
}

bool is_usual_solution_name(const std::string& name, const BuildRequest& request) {
    return to_lower(name) == to_lower(request.task_name) || is_word_for_solution(name);
}

GraderParts files_imported_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                              const std::string& solution) {
    const Language& language = *own.language;
    const std::string extension = language.syntax == Syntax::python ? ".py" : fs::path(own.files.front()).extension();
    const fs::path folder = grader.parent_path();
    GraderParts parts;
    for (std::vector<fs::path> unread{grader}; !unread.empty();) {
        const fs::path importer = unread.back();
        unread.pop_back();
        for (const std::string& name : modules_of(importer, language, request)) {
            const Strings found = files_of_module(folder, name, language, kMostSourceFiles);
            for (const std::string& file : found.empty() ? Strings{name + extension} : found) {
                if (fs::path(file).replace_extension() == fs::path(solution).replace_extension() ||
                    folder / file == grader)
                    continue;
                if (importer == grader) parts.direct.insert(file);
                if (parts.files.insert(file).second && !found.empty()) unread.push_back(folder / file);
            }
        }
    }
    // Each part of a path such as ./lib/solution is listed as a module.
    for (const fs::path file : std::set(parts.files)) {
        const std::string namesake = file.stem().native() + extension;
        if (file.has_parent_path() && !is_there(folder / namesake)) parts.remove(namesake);
    }
    return parts;
}

GraderParts without_installed(GraderParts parts, const BuildRequest& request, const fs::path& grader,
                              const SourceFiles& own, const Tool& python) {
    Strings missing;
    for (const fs::path file : parts.files) {
        if (is_there(grader.parent_path() / file)) continue;
        if (is_usual_solution_name(file.stem(), request)) return parts;
        if (file.stem() != fs::path(own.files.front()).stem()) missing.push_back(file.stem());
    }
    if (missing.empty()) return parts;
    const Strings question{python.path, "-c",
                           "import sys; del sys.path[0]; from importlib.util import find_spec; "
                           "print(*(name for name in sys.argv[1:] if name in sys.modules or find_spec(name)))"};
    for (const std::string& name : split_words(ask_tool(question + missing, "/", "asked for its modules, Python")))
        parts.remove(name + ".py");
    return parts;
}

GraderParts files_included_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                              Included which) {
    const std::string text = read_text(grader, kLargestSource);
    GraderParts parts;
    for (const Directive& line : directives_in(text, code_only(text))) {
        if (line.name != "include" || !line.argument.starts_with('"')) continue;
        const fs::path file = fs::path(line.subject).lexically_normal();
        if (file.empty() || file.is_absolute() || *file.begin() == "..") continue;
        const bool is_beside = fs::is_regular_file(grader.parent_path() / file);
        const bool is_source = std::ranges::count(own.language->extensions, file.extension().native()) > 0;
        bool is_meant = is_beside && has_code(grader.parent_path() / file);
        if (which == Included::missing)
            is_meant = !is_beside && (is_source || (!is_there(own.folder / file) && is_word_for_solution(file.stem())));
        if (which == Included::templates)
            is_meant = is_beside && is_source &&
                       (is_usual_solution_name(file.stem(), request) || file.filename() == own.files.front());
        if (is_meant) parts.files.insert(file);
    }
    parts.direct = parts.files;
    return parts;
}

std::string choose_solution_file(const GraderParts& parts, const BuildRequest& request, const fs::path& grader,
                                 const SourceFiles& own) {
    // From `missing` on there is no doubt: the grader cannot start without that file, or it is the user's choice.
    enum class Sign { none, only_direct, usual_name, own_name, missing, missing_with_usual_name, same_file };
    const fs::path main = own.folder / own.files.front();
    std::multimap<Sign, std::string, std::greater<>> by_sign;
    for (const fs::path file : parts.files) {
        const bool is_usual = is_usual_solution_name(file.stem(), request);
        const bool is_direct = parts.direct.contains(file);
        Sign sign = is_direct && parts.direct.size() == 1 ? Sign::only_direct : Sign::none;
        if (is_usual) sign = Sign::usual_name;
        if (file.stem() == main.stem()) sign = Sign::own_name;
        if (!is_there(grader.parent_path() / file) && (is_direct || sign != Sign::none))
            sign = is_usual ? Sign::missing_with_usual_name : Sign::missing;
        if (std::error_code other; fs::equivalent(grader.parent_path() / file, main, other)) sign = Sign::same_file;
        by_sign.emplace(sign, file);
    }
    if (by_sign.empty()) return {};
    const auto& [sign, file] = *by_sign.begin();
    if (sign == Sign::none || by_sign.count(sign) > 1) return {};
    return sign >= Sign::missing || !has_rival(parts.files, file, grader, *own.language) ? file : "";
}

bool has_code(const fs::path& file) {
    return contains(code_only(read_text(file, kLargestSource)), "{");
}

}  // namespace judge
