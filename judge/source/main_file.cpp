#include "source/main_file.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/encoding.h"
#include "base/paths.h"
#include "source/declared_modules.h"
#include "source/python_imports.h"

namespace judge {
namespace {

/// The files that could be a folder's main one: its __main__ or main, else those that define main() or, in a language
/// that imports its files, those that no other imports. Unit tests do not count.
Strings possible_main_files(const SourceFiles& sources) {
    const Language& language = *sources.language;
    for (const char* stem : {"__main__", "main"}) {
        for (const std::string& file : sources.files) {
            if (to_lower(fs::path(file).replace_extension().native()) == stem) return {file};
        }
    }
    Strings found = sources.files;
    std::erase_if(found, [](const fs::path& file) {
        return file.stem().native().starts_with("test_") || file.stem().native().ends_with("_test") ||
               file.stem().extension() == ".test";
    });
    std::set<std::string> imported{"__init__"};
    for (const std::string& file : language.import_words.empty() ? Strings() : found) {
        std::set<std::string> names = modules_imported_by(sources.folder / file, language);
        names.erase(fs::path(file).stem());
        imported.merge(names);
    }
    std::erase_if(found, [&](const fs::path& file) {
        if (language.import_words.empty()) return !defines_main(sources.folder / file);
        return std::ranges::any_of(file, [&](const fs::path& part) { return imported.contains(part.stem()); });
    });
    return found.empty() ? sources.files : found;
}

/// Whether the language is told which file to start with, rather than linking them all.
bool needs_main_file(const Language& language) {
    const std::string commands = joined(language.compile + language.run, " ");
    return contains(commands, "{main}") || contains(commands, "{class}");
}

}  // namespace

bool defines_main(const fs::path& file) {
    const std::string code = code_only(read_text(file, kLargestSource));
    constexpr std::array<std::string_view, 2> kOpening{"main", "("};
    const std::vector<std::string_view> tokens = names_and_signs(code);
    return !std::ranges::search(tokens, kOpening).empty();
}

std::set<std::string> modules_imported_by(const fs::path& file, const Language& language) {
    const std::string text = read_text(file, kLargestSource);
    if (declares_modules(language)) return modules_used_in(text, language);
    std::set<std::string> modules;
    if (language.syntax == Syntax::python) {
        for (const std::string& module : python_imports_in(text)) {
            for (const std::string_view part : split(module, '.')) modules.emplace(part);
        }
        return modules;
    }
    for (const std::string_view code : split(text, '\n')) {
        if (const std::vector<std::string_view> tokens = names_and_signs(code);
            tokens.size() > 2 && tokens[tokens.size() - 3] == "mod" && tokens.back() == ";")
            modules.emplace(tokens[tokens.size() - 2]);
        for (const char quote : {'"', '\''}) {
            for (const std::string_view piece : split(code, quote)) {
                if (!piece.starts_with("./") && !piece.starts_with("../")) continue;
                for (const fs::path& part : fs::path(piece)) modules.insert(part.stem());
            }
        }
    }
    std::erase_if(modules, [](const std::string& name) { return name.empty() || !is_name_part(name.front()); });
    return modules;
}

void choose_main_file(SourceFiles& sources) {
    const Strings possible = possible_main_files(sources);
    start_with(possible.front(), sources);
    if (needs_main_file(*sources.language)) sources.rivals.assign(possible.begin() + 1, possible.end());
}

bool is_named_main(const fs::path& file) {
    const std::string stem = to_lower(file.stem().native());
    return stem == "main" || stem == "__main__";
}

bool start_with(const std::string& entry, SourceFiles& sources) {
    auto found = std::ranges::find(sources.files, entry);
    if (found == sources.files.end())
        found = std::ranges::find(sources.files, entry, [](const fs::path& file) { return file.stem().native(); });
    if (found == sources.files.end()) return false;
    std::rotate(sources.files.begin(), found, found + 1);
    sources.rivals.clear();
    return true;
}

Strings programs_in_other_languages(const SourceFiles& sources, const std::vector<Language>& languages) {
    const bool has_main = is_named_main(sources.files.front()) && !contains(sources.files.front(), "/");
    Strings files = list_files_below(sources.folder, kMostSourceFiles);
    std::erase_if(files, [&](const std::string& file) {
        const Language* const language = language_of(file, languages);
        return language == nullptr || language->extensions == sources.language->extensions ||
               (has_main && !is_named_main(file));
    });
    std::ranges::sort(files);
    return files;
}

}  // namespace judge
