#include "source/source_files.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/files.h"
#include "base/paths.h"
#include "source/imports.h"
#include "source/main_file.h"
#include "source/source_type.h"

namespace judge {
namespace {

void add_companions(SourceFiles& sources) {
    const Language& language = *sources.language;
    Strings all = sources.files;
    for (std::size_t i = 0; i < all.size() && i < kMostSourceFiles; ++i) {
        const Code code = Code::read(sources.folder / all[i], language.syntax);
        for (const std::string& name : names_near_imports(code, language.import_words)) {
            for (const std::string& file : files_of_module(sources.folder, name, language)) {
                if (std::ranges::count(all, file) > 0) continue;
                all.push_back(file);
                sources.companions.push_back(file);
            }
        }
    }
}

const Language* language_of_folder(const fs::path& folder, const std::vector<Language>& languages) {
    std::map<const Language*, std::size_t> weights;
    for (const std::string& file : list_files_below(folder, kMostSourceFiles)) {
        if (const Language* language = language_of(file, languages))
            weights[language] += is_named_main(file) && !contains(file, "/") ? kMostSourceFiles : 1;
    }
    const auto most = std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; });
    return most == weights.end() ? nullptr : most->first;
}

}  // namespace

const Language* language_of_program(const fs::path& path, const std::vector<Language>& languages) {
    return fs::is_directory(path) ? language_of_folder(path, languages) : language_of(path, languages);
}

Strings files_of_module(const fs::path& folder, const std::string& name, const Language& language, std::size_t limit) {
    Strings files;
    for (const std::string& extension : language.extensions) files.push_back(name + extension);
    for (const std::string& file : list_files_below(folder / name, limit)) {
        if (std::ranges::count(language.extensions, fs::path(file).extension().native()) > 0)
            files.push_back(fs::path(name) / file);
    }
    std::erase_if(files, [&](const std::string& file) { return !fs::is_regular_file(folder / file); });
    return files;
}

SourceFiles gather_sources(const fs::path& path, const Language& language) {
    if (!fs::is_directory(path)) {
        SourceFiles sources{&language, path.parent_path(), {path.filename()}, {}};
        if (language.imports_neighbours()) add_companions(sources);
        return sources;
    }
    SourceFiles sources{&language, path, list_files_below(path, kMostSourceFiles), {}};
    const std::vector<Language> only{language};
    std::erase_if(sources.files, [&](const std::string& file) {
        const bool is_made_by_dotnet = language.name == "csharp" && contains('/' + file, "/obj/");
        return language_of(file, only) == nullptr || is_made_by_dotnet;
    });
    if (sources.files.empty()) throw Error("{} holds no {} source", path, language.name);
    std::ranges::sort(sources.files);
    choose_main_file(sources);
    return sources;
}

std::vector<Code> code_at(const fs::path& path) {
    if (is_elf_file(path)) return {};
    if (fs::is_regular_file(path)) return {Code::read(path)};
    std::vector<Code> files;
    for (const std::string& file : list_files_below(path, kMostSourceFiles)) {
        if (source_type_of(file).syntax != Syntax::plain && fs::is_regular_file(path / file))
            files.push_back(Code::read(path / file));
    }
    return files;
}

}  // namespace judge
