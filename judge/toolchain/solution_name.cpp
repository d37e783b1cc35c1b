#include "toolchain/solution_name.h"

#include <algorithm>
#include <map>

#include "base/encoding.h"
#include "base/paths.h"
#include "toolchain/directives.h"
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

std::set<std::string> names_defined_by(const fs::path& file, const Language& language) {
    return names_defined_in(read_text(file, kLargestSource), language);
}

bool is_word_for_solution(const std::string& name) {
    return is_one_of(to_lower(name), "solution soluzione source submission sol student task");
}

/// Whether another of the files has a function of `model` that the grader uses, and so could answer in its place.
bool has_rival(const std::set<std::string>& files, const std::string& chosen, const fs::path& model,
               const fs::path& grader, const Language& language) {
    const std::set<std::string> used = names_in(read_text(grader, kLargestSource), language);
    std::set<std::string> wanted = names_defined_by(model, language);
    std::erase_if(wanted, [&](const std::string& name) { return !used.contains(name); });
    return std::ranges::any_of(files, [&](const std::string& file) {
        if (file == chosen || !fs::is_regular_file(grader.parent_path() / file)) return false;
        const std::set<std::string> defined = names_defined_by(grader.parent_path() / file, language);
        return std::ranges::find_first_of(defined, wanted) != defined.end();
    });
}

/// The files in `folder` that are the module, or lie in a folder of its name.
Strings files_of_module(const fs::path& folder, const std::string& name, const Language& language) {
    Strings files;
    for (const std::string& extension : language.extensions) files.push_back(name + extension);
    for (const std::string& file : list_files_below(folder / name, kMostSourceFiles)) {
        if (std::ranges::count(language.extensions, fs::path(file).extension().native()) > 0)
            files.push_back(fs::path(name) / file);
    }
    std::erase_if(files, [&](const std::string& file) { return !fs::is_regular_file(folder / file); });
    return files;
}

}  // namespace

bool imports_modules(const Language& language) {
    return !language.import_words.empty() || language.extensions.front() == ".rs";
}

bool is_usual_solution_name(const std::string& name, const BuildRequest& request) {
    return to_lower(name) == to_lower(request.task_name) || is_word_for_solution(name);
}

std::set<std::string> files_imported_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                                        const std::string& solution) {
    const Language& language = *own.language;
    const bool is_python = language.syntax == Syntax::python;
    std::set<std::string> files;
    std::set<std::string> missing;
    for (std::vector<fs::path> unread{grader}; !unread.empty();) {
        const std::set<std::string> names = modules_imported_by(unread.back(), language);
        unread.pop_back();
        for (const std::string& name : names) {
            const Strings found = files_of_module(grader.parent_path(), name, language);
            if (found.empty() && (!is_python || !is_one_of(name, kStandardModules) || name == request.task_name))
                missing.insert(name);
            for (const std::string& file : found) {
                const bool is_solution = fs::path(file).replace_extension() == fs::path(solution).replace_extension();
                if (!is_solution && files.insert(file).second) unread.push_back(grader.parent_path() / file);
            }
        }
    }
    // Each part of a path such as lib/solution is listed as a module.
    for (const fs::path file : files) missing.erase(file.stem());
    // It may load the solution by a call, such as import_module("solution").
    for (const std::string text = read_text(grader, kLargestSource);
         const std::string_view word : names_and_signs(text)) {
        if (files.empty() && missing.empty() && is_usual_solution_name(std::string(word), request))
            missing.emplace(word);
    }
    for (const std::string& name : missing)
        files.insert(name + (is_python ? ".py" : fs::path(own.files.front()).extension().native()));
    return files;
}

std::set<std::string> files_included_by(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                                        bool has_solution_beside) {
    const std::string text = read_text(grader, kLargestSource);
    std::set<std::string> files;
    for (const Directive& line : directives_in(text, code_only(text))) {
        if (line.name != "include" || !line.argument.starts_with('"')) continue;
        const fs::path file = fs::path(line.subject).lexically_normal();
        if (file.empty() || file.is_absolute() || *file.begin() == "..") continue;
        const bool is_beside = fs::is_regular_file(grader.parent_path() / file);
        bool may_be = false;
        if (has_solution_beside) {
            may_be = is_beside && has_code(grader.parent_path() / file);
        } else if (std::ranges::count(own.language->extensions, file.extension().native()) > 0) {
            may_be = !is_beside || is_usual_solution_name(file.stem(), request) || file.filename() == own.files.front();
        } else {
            may_be = !is_beside && !is_there(own.folder / file) && is_word_for_solution(file.stem());
        }
        if (may_be) files.insert(file);
    }
    return files;
}

std::string choose_solution_file(const std::set<std::string>& files, const BuildRequest& request,
                                 const fs::path& grader, const SourceFiles& own) {
    if (files.size() <= 1) return files.empty() ? "" : *files.begin();
    enum class Sign { none, missing, usual_name, own_name, missing_with_usual_name };
    const fs::path main = own.folder / own.files.front();
    std::multimap<Sign, std::string, std::greater<>> by_sign;
    for (const fs::path file : files) {
        const bool is_missing = !is_there(grader.parent_path() / file);
        Sign sign = is_missing ? Sign::missing : Sign::none;
        if (file.stem() == main.stem()) sign = Sign::own_name;
        if (is_usual_solution_name(file.stem(), request))
            sign = is_missing ? Sign::missing_with_usual_name : Sign::usual_name;
        by_sign.emplace(sign, file);
    }
    const auto& [sign, file] = *by_sign.begin();
    if (sign == Sign::none || by_sign.count(sign) > 1) return {};
    if (sign > Sign::usual_name) return file;
    // A missing module may be an installed one.
    if (sign == Sign::missing && !defines_for(grader, own)) return {};
    const fs::path model = sign == Sign::missing ? main : grader.parent_path() / file;
    return has_rival(files, file, model, grader, *own.language) ? "" : file;
}

bool has_code(const fs::path& file) {
    return contains(code_only(read_text(file, kLargestSource)), "{");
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
