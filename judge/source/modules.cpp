#include "source/modules.h"

#include <algorithm>

#include "base/paths.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// Python's `from a import b` names a module only if `a` is a folder that can hold one of that name.
std::vector<fs::path> modules_named_by(const fs::path& path, const Strings& members, const fs::path& folder) {
    std::vector<fs::path> paths;
    const bool is_bare_folder = fs::is_directory(folder / path) && !is_there(folder / path / "__init__.py") &&
                                !is_there(folder / (path.native() + ".py"));
    for (const std::string& member : members) {
        if (is_bare_folder || is_there(folder / path / (member + ".py"))) paths.push_back(path / member);
    }
    return paths.empty() ? std::vector{path} : paths;
}

/// The part of `from a import b, c` that concerns one of these, where they are modules.
Import as_import_of(const std::string& member, const Import& statement) {
    const auto place = std::ranges::find(statement.members, member) - statement.members.begin();
    return {.path = statement.path + '/' + member, .bound = {statement.bound.at(static_cast<std::size_t>(place))}};
}

Module module_at(const fs::path& path, const fs::path& folder, const Language& language) {
    const bool has_extension = std::ranges::count(language.extensions, path.extension().native()) > 0;
    Strings files;
    for (const std::string& extension : has_extension ? Strings{""} : language.extensions)
        files.push_back(path.native() + extension);
    for (const char* stem : {"__init__", "index", "mod"}) files.push_back(path / (stem + language.extensions.front()));
    const auto found =
        std::ranges::find_if(files, [&](const auto& file) { return fs::is_regular_file(folder / file); });
    return found == files.end() ? Module{files.front()} : Module{*found, true};
}

/// The folder at which a file's relative imports start. A Rust module keeps its own in a folder of its name.
fs::path base_of_imports(const fs::path& importer, bool is_start, Syntax syntax) {
    const bool has_own_folder = syntax == Syntax::rust && !is_start && importer.filename() != "mod.rs";
    return has_own_folder ? importer.parent_path() / importer.stem() : importer.parent_path();
}

}  // namespace

std::map<std::string, Module> modules_reached_from(const fs::path& start, const Language& language,
                                                   const std::string& left_out) {
    const fs::path folder = start.parent_path();
    std::map<std::string, Module> modules;
    for (std::vector<fs::path> unread{start.filename()}; !unread.empty() && modules.size() < kMostSourceFiles;) {
        const fs::path importer = unread.back();
        unread.pop_back();
        const fs::path base = base_of_imports(importer, importer == start.filename(), language.syntax);
        for (const Import& asked : imports_in(Code::read(folder / importer, language.syntax))) {
            const fs::path given = ((asked.is_relative ? base : fs::path()) / asked.path).lexically_normal();
            for (const fs::path& path : modules_named_by(given, asked.members, folder)) {
                Module module = module_at(path, folder, language);
                const bool is_spelled_whole = module.file == path;
                const std::string name = is_spelled_whole ? fs::path(path).replace_extension() : path;
                if (!module.is_there && asked.is_relative && !is_spelled_whole && path.has_extension())
                    module = {.file = path, .is_there = fs::is_regular_file(folder / path), .is_data = true};
                module.may_be_installed = !module.is_there && !asked.is_relative;
                module.is_direct = importer == start.filename();
                if (name == left_out || name.starts_with('.') || module.file == start.filename()) continue;
                if (modules.emplace(name, module).second && module.is_there && !module.is_data)
                    unread.emplace_back(module.file);
                modules[name].imports.emplace(
                    importer, path == given ? asked : as_import_of(path.lexically_relative(given), asked));
            }
        }
    }
    return modules;
}

}  // namespace judge
