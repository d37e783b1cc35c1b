#include "package/hand_ins/roster.h"

#include <algorithm>
#include <set>

#include "base/paths.h"
#include "package/case_words.h"
#include "package/hand_ins/by_products.h"
#include "package/hand_ins/program_choice.h"
#include "package/hand_ins/site_names.h"
#include "package/lookup.h"

namespace judge {
namespace {

/// `gh classroom clone` puts each ASSIGNMENT-user into a folder ASSIGNMENT-submissions.
constexpr std::string_view kEndOfClones = "submissions";

/// The entries of `folder` that are the problem's cases, settings or jury, or that hold some.
std::set<fs::path> entries_of_problem(const fs::path& folder, const Problem& problem) {
    std::vector<fs::path> files = problem.origin.config_files + problem.programs.all_but_solutions();
    for (const Case* test : problem.cases()) files.insert(files.end(), {test->input, test->answer});
    std::set<fs::path> entries;
    for (const fs::path& file : files) {
        if (!file.empty() && is_within(file, folder)) entries.insert(entry_holding(file, folder));
    }
    return entries;
}

bool is_program_file(const fs::path& file, const std::vector<Language>& languages) {
    // An editor may have saved a source as NAME.py.txt.
    const fs::path name = to_lower(file.extension().native()) == ".txt" ? file.stem() : file.filename();
    return language_of(name, languages) != nullptr || is_named_as_archive(file) || file.extension() == ".ipynb" ||
           looks_like_program(file, {});
}

enum class Kind { work, document, binary, other };

/// What cannot be looked into counts as work, so that it gets a row that says why.
Kind kind_of(const fs::path& entry, const std::vector<Language>& languages) {
    try {
        if (fs::is_directory(entry)) {
            const auto is_program = [&](const std::string& file) { return is_program_file(entry / file, languages); };
            const bool has_cases = is_name_for_cases(entry.filename().native()) &&
                                   std::ranges::none_of(list_files_below(entry), is_program);
            return has_cases ? Kind::other : Kind::work;
        }
        if (is_one_of(to_lower(entry.extension().native()), {".pdf", ".doc", ".docx", ".odt", ".pages", ".rtf"})) {
            const bool is_teachers =
                is_one_of(to_lower(entry.stem().native()), {"assignment", "problem", "readme", "statement"});
            return is_teachers ? Kind::other : Kind::document;
        }
        if (is_elf_file(entry)) return Kind::binary;
        return is_program_file(entry, languages) ? Kind::work : Kind::other;
    } catch (const std::runtime_error&) {
        return Kind::work;
    }
}

bool is_project(const fs::path& folder) {
    return std::ranges::any_of(names_in(folder), marks_project);
}

bool is_folder(const fs::path& entry) {
    return fs::is_directory(entry);
}

/// Whether two folders have a source of one name, as all copies of a starter's repository do, and no source lies beside
/// them that could use both.
bool has_folders_alike(const WorkFiles& files, const std::vector<Language>& languages) {
    std::set<std::string> seen;
    bool has_pair = false;
    for (const auto& [name, path] : files) {
        if (language_of(name, languages) == nullptr || path.stem() == "__init__") continue;
        if (!contains(name, "/")) return false;
        has_pair = !seen.insert(name.substr(name.find('/'))).second || has_pair;
    }
    return has_pair;
}

/// Zipping a class's folder puts that at the top, where the teacher cannot name it. So it is the class if it can be.
bool is_zipped_class(const fs::path& top) {
    const auto may_be_students = [](const fs::path& entry) {
        return is_folder(entry) && !is_name_for_cases(entry.filename().native());
    };
    return !read_site_name(top.filename()) && !is_project(top) &&
           std::ranges::count_if(list_folder(top), may_be_students) > 1;
}

/// Whether the files in a folder are the work of several people. Files that lie side by side may be one student's
/// attempts, so they count only in a zip, where the teacher cannot name the inner folder.
bool holds_separate_work(const fs::path& folder, bool is_in_zip, const std::vector<Language>& languages) {
    const std::vector<fs::path> entries = list_folder(folder);
    const auto is_project_folder = [](const fs::path& entry) { return is_folder(entry) && is_project(entry); };
    if (std::ranges::count_if(entries, is_project_folder) > 1) return true;
    Listing listing;
    try {
        listing.add(folder, "");
    } catch (const NothingToRun&) {
        return entries.size() > 1;
    }
    const ProgramChoice choice = choose_program(listing.files, languages, true);
    if (is_in_zip && choice.unused_count > 1 && std::ranges::none_of(entries, is_folder)) return true;
    if (has_folders_alike(listing.files, languages)) return true;
    std::set<std::string> owners;
    std::size_t archives = 0;
    bool has_folders = false;
    for (const auto& [name, path] : choice.files) {
        const bool is_archive = is_named_as_archive(name);
        const bool is_main = choice.main_files.empty() ? is_program_file(path, languages) && !is_elf_file(path)
                                                       : std::ranges::count(choice.main_files, name) > 0;
        if (!is_archive && !is_main) continue;
        owners.insert(name.substr(0, name.find('/')));
        archives += is_archive ? 1 : 0;
        has_folders = has_folders || contains(name, "/");
    }
    // One zip beside one program is most likely that program again.
    if (!is_in_zip && archives == 1 && owners.size() == 2) return false;
    return owners.size() > 1 && (is_in_zip || has_folders || archives > 0);
}

/// Returns the class that the only folder of a download wraps, or nothing if that folder is one student's.
std::optional<fs::path> class_in(const fs::path& folder, bool is_in_zip, const std::vector<Language>& languages) try {
    if (fs::is_symlink(folder) || !fs::is_directory(folder) || read_site_name(folder.filename())) return std::nullopt;
    const std::vector<fs::path> entries = list_folder(folder);
    if (!site_names_of(entries, languages).empty()) return folder;
    if (is_project(folder)) return std::nullopt;
    if (entries.size() == 1) {
        if (std::optional<fs::path> inner = class_in(entries.front(), is_in_zip, languages)) return inner;
    }
    if (folder.native().ends_with(kEndOfClones) || holds_separate_work(folder, is_in_zip, languages)) return folder;
    return std::nullopt;
} catch (const std::runtime_error&) {
    return std::nullopt;  // Its row will say what is wrong with it.
}

std::string without_assignment(const std::string& name, const std::string& folder) {
    if (!folder.ends_with('-' + std::string(kEndOfClones))) return name;
    const std::string assignment = folder.substr(0, folder.size() - kEndOfClones.size());
    return name.starts_with(assignment) && name != assignment ? name.substr(assignment.size()) : name;
}

Roster roster_of(const fs::path& folder, const std::vector<fs::path>& entries, const std::vector<Language>& languages) {
    const std::map<fs::path, SiteName> site_names = site_names_of(entries, languages);
    Roster roster;
    std::map<std::string, std::vector<Upload>> uploads;
    std::map<fs::path, Kind> kinds;
    std::set<fs::path> authors;
    for (const fs::path& entry : entries) {
        if (const auto named = site_names.find(entry); named != site_names.end()) {
            uploads[named->second.student].push_back({entry, named->second.file, named->second.attachment});
            continue;
        }
        roster.unclaimed.push_back(entry);
        kinds[entry] = kind_of(entry, languages);
        if (kinds[entry] == Kind::work) authors.insert(entry.stem());
    }
    for (const auto& [entry, kind] : kinds) {
        // A report or a binary beside a source of its name belongs to that, and a site names each student's document.
        const bool may_be_students = kind == Kind::binary || (kind == Kind::document && site_names.empty());
        const std::string name = entry.filename();
        if (kind == Kind::work || (may_be_students && !authors.contains(entry.stem()))) {
            uploads[name].push_back({entry, fs::is_directory(entry) ? "" : name});
        } else {
            roster.others.push_back(name);
        }
    }
    for (auto& [name, own] : uploads) {
        roster.students.push_back({without_assignment(name, folder.filename()),
                                   (fs::path(shown(folder)) / name).lexically_normal(), std::move(own)});
    }
    std::ranges::sort(roster.students, natural_less, [](const Student& one) { return std::string_view(one.name); });
    return roster;
}

}  // namespace

Roster read_roster(const Download& download, const Problem& problem, const std::string& cases,
                   const std::vector<Language>& languages) {
    const auto read = [&](const fs::path& folder) {
        std::set<fs::path> of_problem = entries_of_problem(folder, problem);
        if (!cases.empty()) of_problem.insert(resolved(cases));
        std::vector<fs::path> entries = list_folder(folder);
        std::erase_if(entries, [&](const fs::path& entry) { return of_problem.contains(entry); });
        return roster_of(folder, entries, languages);
    };
    Roster roster = read(download.folder);
    if (roster.students.size() == 1) {
        const fs::path only = roster.students.front().uploads.front().path;
        const bool is_class = download.is_unpacked() && is_folder(only) && is_zipped_class(only);
        if (const std::optional<fs::path> inner = is_class ? only : class_in(only, download.is_unpacked(), languages))
            roster = read(*inner);
    }
    roster.places = {fs::canonical(download.given), fs::canonical(download.folder)};
    return roster;
}

}  // namespace judge
