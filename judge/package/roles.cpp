#include "package/roles.h"

#include <algorithm>
#include <set>

#include "base/paths.h"
#include "package/formats/formats.h"
#include "source/definitions.h"
#include "source/imports.h"
#include "source/source_type.h"
#include "source/streams.h"
#include "source/user_settings.h"
#include "toolchain/cargo/cargo.h"

namespace judge {
namespace {

std::vector<fs::path> sources_in(const fs::path& folder) {
    const std::vector<Language> languages = load_user_settings().languages;
    std::vector<fs::path> files = list_folder(folder);
    std::erase_if(files, [&](const fs::path& file) {
        return (!has_source_extension(file) && language_of(file, languages) == nullptr) || !fs::is_regular_file(file);
    });
    return files;
}

/// Letter case does not count, since Java has Main.java.
std::vector<fs::path> those_called(std::string_view stem, std::vector<fs::path> files) {
    std::erase_if(files, [&](const fs::path& file) { return to_lower(file.stem().native()) != stem; });
    return files;
}

/// A file that reads the input, or asks whether it was started, is a program even if another imports it.
bool is_only_a_module(const Code& code) {
    return !code.has({"__name__"}) && !reads_when_imported({code});
}

/// These roles show only in the code.
std::set<fs::path> modules_and_checkers_among(const std::vector<fs::path>& sources) {
    std::set<fs::path> found;
    for (const fs::path& source : sources) {
        const Code code = Code::read(source);
        if (defines_check_function(code)) found.insert(source);
        for (const Import& module : imports_in(code)) {
            fs::path file = (source.parent_path() / module.path).lexically_normal();
            if (!file.has_extension()) file += source.extension();
            if (file != source && std::ranges::count(sources, file) > 0 && is_only_a_module(Code::read(file)))
                found.insert(file);
        }
    }
    return found;
}

}  // namespace

bool is_called_as_source(const fs::path& file) {
    return has_source_extension(file) || language_of(file, load_user_settings().languages) != nullptr;
}

std::vector<fs::path> possible_solutions(const fs::path& folder, const std::vector<fs::path>& taken) {
    // So many are a collection of solutions, which is not worth reading at each test.
    constexpr std::size_t kMostRead = 12;
    std::vector<fs::path> sources = sources_in(folder);
    if (sources.empty() && is_there(folder / "Cargo.toml")) return those_called("main", sources_in(folder / "src"));
    const Programs programs = read_descriptions(folder).problem.programs;
    const std::vector<fs::path> named = taken + programs.all_but_solutions() + std::vector{programs.reference};
    std::set<fs::path> with_role(named.begin(), named.end());
    const auto has_role = [&](const fs::path& file) {
        const std::string stem = to_lower(file.stem().native());
        return with_role.contains(file) || stem.starts_with("test_") || stem.ends_with("_test") ||
               is_one_of(stem, {kReferenceStem, kGeneratorStem});
    };
    std::erase_if(sources, has_role);
    if (std::vector<fs::path> mains = those_called("main", sources); !mains.empty()) return mains;
    if (sources.size() <= kMostRead) with_role.merge(modules_and_checkers_among(sources));
    std::erase_if(sources, has_role);
    return sources;
}

fs::path folder_of_solution(const fs::path& solution) {
    return cargo_project_of(solution).value_or(solution.parent_path());
}

fs::path source_beside(const fs::path& solution, std::string_view stem, std::string_view flag) {
    std::vector<fs::path> found = those_called(stem, sources_in(folder_of_solution(solution)));
    std::erase(found, solution);
    if (found.size() > 1) throw Error("there are both {} and {}; name one with {}", found[0], found[1], flag);
    return found.empty() ? fs::path() : found.front();
}

}  // namespace judge
