#include "package/hand_ins/program_choice.h"

#include <algorithm>

#include "base/files.h"
#include "base/paths.h"
#include "package/hand_ins/unit_tests.h"
#include "source/main_file.h"

namespace judge {
namespace {

/// A main() that the preprocessor may leave out, as under `#ifdef TEST`, is for the linker to count.
bool surely_defines_main(const Code& code) {
    int conditions = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == "#" && code[at + 1].text.starts_with("if")) ++conditions;
        if (has_at(code.tokens(), at, {"#", "endif"})) --conditions;
        if (conditions == 0 && has_at(code.tokens(), at, {"main", "("})) return true;
    }
    return false;
}

WorkSources unused_among(const WorkSources& sources) {
    std::map<const Language*, Strings> by_language;
    std::map<std::string, const WorkSource*> by_name;
    for (const WorkSource* source : sources) {
        by_language[source->language].push_back(source->name);
        by_name[source->name] = source;
    }
    const auto code_of = [&](const std::string& name) { return by_name.at(name)->code; };
    WorkSources starts;
    for (const auto& [language, names] : by_language) {
        for (const std::string& name : files_that_can_start(names, *language, code_of)) starts.push_back(by_name[name]);
    }
    return starts;
}

WorkSources sources_that_can_start(const WorkSources& all) {
    WorkSources starts = all;
    std::erase_if(starts, [&](const WorkSource* start) {
        if (start->language->is_c_family()) return !surely_defines_main(start->code);
        if (start->language->imports_neighbours())
            return !start->can_run() && std::ranges::any_of(all, &WorkSource::can_run);
        // A class may have a main() just to try it out.
        return std::ranges::any_of(
            all, [&](const WorkSource* other) { return other->uses(*start) && !start->uses(*other); });
    });
    return starts;
}

/// A main.* goes before the programs beside and below it. It does not if one of those is another version of it, or if
/// only those read the input, since an IDE puts a main.* that says hello into each new project.
bool outranks(const WorkSource& main, const WorkSources& rivals, const WorkSources& sources) {
    const auto is_in_the_way = [&](const WorkSource* rival) {
        const fs::path folder = fs::path(rival->name).parent_path();
        const fs::path home = fs::path(main.name).parent_path();
        std::string letters = rival->stem();
        std::erase_if(letters, [](char byte) { return !is_letter(byte); });
        return !is_within(folder, home) || (folder == home && is_named_main(letters));
    };
    const auto reads_for_main = [&](const WorkSource* source) {
        return std::ranges::count(rivals, source) == 0 && source->reads_input();
    };
    return std::ranges::none_of(rivals, is_in_the_way) &&
           (std::ranges::any_of(sources, reads_for_main) || std::ranges::none_of(rivals, &WorkSource::reads_input));
}

WorkSources possible_mains(const WorkSources& sources, const WorkSources& starts) {
    for (const WorkSource* source : sources) {
        if (!is_named_main(source->name)) continue;
        WorkSources rivals = starts;
        // A file that imports main.py, as a window around it would, is not the program for all that.
        const bool can_start =
            std::erase(rivals, source) > 0 || (source->language->imports_neighbours() && source->can_run());
        if (can_start && outranks(*source, rivals, sources)) return {source};
    }
    const auto reader = std::ranges::find_if(starts, &WorkSource::reads_input);
    const auto is_idle_beside_it = [&](const WorkSource* other) {
        return other == *reader || (other->language == (*reader)->language && !other->reads_input());
    };
    if (reader != starts.end() && std::ranges::all_of(sources, is_idle_beside_it)) return {*reader};
    const auto is_left_to_linker = [](const WorkSource* source) { return !needs_main_file(*source->language); };
    return !starts.empty() || std::ranges::all_of(sources, is_left_to_linker) ? starts : sources;
}

/// Other programs would clash with the main one, or fail to compile along with it.
WorkSources program_of(const WorkSource& main, const WorkSources& sources, const WorkSources& starts) {
    WorkSources program = sources;
    std::erase_if(program, [&](const WorkSource* source) {
        if (source->language != main.language) return true;
        return source != &main && !main.language->imports_neighbours() && std::ranges::count(starts, source) > 0 &&
               std::ranges::none_of(sources, [&](const WorkSource* user) { return user->uses(*source); });
    });
    return program;
}

}  // namespace

ProgramChoice choose_program(WorkFiles files, const std::vector<Language>& languages, bool is_whole) {
    // A module would need the libraries of its tests, and the program is run without it anyway.
    std::erase_if(files, [](const auto& file) { return fs::path(file.first).filename() == "module-info.java"; });
    Strings names;
    for (const auto& [name, path] : files) {
        if (language_of(name, languages) != nullptr) names.push_back(name);
    }
    if (names.size() < 2) return {std::move(files), is_whole ? names : Strings()};

    const std::string top = common_folder(names);
    std::vector<WorkSource> all;
    all.reserve(names.size());
    WorkSources sources;
    for (const std::string& name : names) {
        const Language* const language = language_of(name, languages);
        sources.push_back(
            &all.emplace_back(name.substr(top.size()), language, Code::read(files[name], language->syntax)));
    }
    sources = without_unit_tests(sources, is_whole);
    const WorkSources unused = is_whole ? unused_among(sources) : WorkSources();
    const WorkSources starts = sources_that_can_start(unused);
    const WorkSources mains = is_whole ? possible_mains(sources, starts) : WorkSources();
    if (mains.size() == 1) sources = program_of(*mains.front(), sources, starts);

    ProgramChoice choice{.files = std::move(files), .unused_count = unused.size()};
    for (const WorkSource& source : all) {
        if (std::ranges::count(sources, &source) == 0) choice.files.erase(top + source.name);
        if (std::ranges::count(mains, &source) > 0) choice.main_files.push_back(top + source.name);
    }
    return choice;
}

}  // namespace judge
