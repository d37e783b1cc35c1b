#include "source/main_file.h"

#include <algorithm>
#include <set>

#include "base/paths.h"
#include "source/definitions.h"
#include "source/imports.h"

namespace judge {
namespace {

/// The files that could be a folder's main one: its __main__ or main, else those that can start a program. Unit tests
/// do not count.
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
    found = files_that_can_start(std::move(found), language, [&](const std::string& file) {
        return Code::read(sources.folder / file, language.syntax);
    });
    return found.empty() ? sources.files : found;
}

}  // namespace

bool needs_main_file(const Language& language) {
    const std::string commands = joined(language.compile + language.run, " ");
    return contains(commands, "{main}") || contains(commands, "{class}");
}

Strings files_that_can_start(Strings files, const Language& language,
                             const std::function<Code(const std::string&)>& code_of) {
    std::set<std::string> imported{"__init__"};
    for (const fs::path file : language.imports_neighbours() ? files : Strings()) {
        for (const Import& module : imports_in(code_of(file))) {
            for (const fs::path& part : fs::path(module.path)) {
                if (part.stem() != file.stem()) imported.insert(part.stem());
            }
        }
    }
    std::erase_if(files, [&](const fs::path& file) {
        if (!language.imports_neighbours()) return !defines_main(code_of(file));
        return std::ranges::any_of(file, [&](const fs::path& part) { return imported.contains(part.stem()); });
    });
    return files;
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
        return language == nullptr ||
               std::ranges::count(sources.language->extensions, fs::path(file).extension().native()) > 0 ||
               language == sources.language || (has_main && !is_named_main(file));
    });
    std::ranges::sort(files);
    return files;
}

}  // namespace judge
