#include "package/hand_ins/hand_in.h"

#include <algorithm>

#include "base/paths.h"
#include "package/hand_ins/program_choice.h"
#include "package/hand_ins/site_names.h"
#include "package/hand_ins/versions.h"
#include "package/strays.h"
#include "source/source_type.h"
#include "toolchain/executable.h"
#include "toolchain/staging.h"

namespace judge {
namespace {

/// A file gets back the name by which the others know it, unless two would have one name, or one of them spells it out.
std::string own_name_of(const Upload& upload, const std::vector<Upload>& uploads) {
    const std::string first = name_at_first_upload(upload.name);
    if (upload.attachment.empty() || first == upload.name) return upload.name;
    const auto objects = [&](const Upload& other) {
        if (&other == &upload) return false;
        return name_at_first_upload(other.name) == first ||
               (source_type_of(other.name).syntax != Syntax::plain && fs::is_regular_file(other.path) &&
                contains(read_start(other.path, mebibytes(1)), fs::path(upload.name).stem().native()));
    };
    return std::ranges::any_of(uploads, objects) ? upload.name : first;
}

Listing list_uploads(const Student& student, const UnpackingFaults& faults) {
    Listing listing;
    for (const Upload& upload : student.uploads) {
        const auto fault = faults.lower_bound(upload.path);
        if (fault != faults.end() && is_within(fault->first, upload.path)) throw NothingToRun("{}", fault->second);
        listing.add(upload.path, own_name_of(upload, student.uploads));
    }
    return listing;
}

WorkFiles files_below(const WorkFiles& files, const std::string& folder) {
    WorkFiles below;
    for (const auto& [name, path] : files) {
        if (name.starts_with(folder)) below.emplace(name.substr(folder.size()), path);
    }
    return below;
}

/// Returns the folder of the Cargo project that has all the others in it.
std::optional<std::string> cargo_folder(const WorkFiles& files) {
    Strings manifests = names_of(files);
    std::erase_if(manifests, [](const fs::path& name) { return name.filename() != "Cargo.toml"; });
    const std::string folder = common_folder(manifests);
    return files.contains(folder + "Cargo.toml") ? std::optional(folder) : std::nullopt;
}

/// With no source in a known language, a script may be the program. A binary is only if nothing beside it could be its
/// source, since it may be older than that.
ProgramChoice choose_without_source(const WorkFiles& files) {
    WorkFiles scripts;
    WorkFiles others;
    WorkFiles binaries;
    for (const auto& [name, path] : files) {
        if (!shebang_of(path).empty()) {
            scripts.emplace(name, path);
        } else if (is_stray_by_name(name) && !has_source_extension(fs::path(name).stem())) {
            continue;
        } else {
            (is_elf_file(path) ? binaries : others).emplace(name, path);
        }
    }
    const WorkFiles& runnable = scripts.empty() && others.empty() ? binaries : scripts;
    if (runnable.size() > 1) throw unclear_program(names_of(runnable));
    if (!runnable.empty()) {
        WorkFiles kept = files;
        if (!scripts.empty()) std::erase_if(kept, [&](const auto& file) { return binaries.contains(file.first); });
        return {files_below(kept, common_folder(names_of(runnable)))};
    }
    // The toolchain says how to add a language that it lacks.
    if (std::ranges::any_of(names_of(others), has_source_extension)) return {others};
    if (files.empty()) throw NothingToRun("nothing to run: no files");
    throw NothingToRun("nothing to run: {}", first_few(names_of(files), 6));
}

ProgramChoice choose(const WorkFiles& files, const Gathering& gathering) {
    if (const std::optional<std::string> folder = cargo_folder(files)) return {files_below(files, *folder)};
    const auto is_source = [&](const auto& file) { return language_of(file.first, gathering.languages) != nullptr; };
    if (std::ranges::none_of(files, is_source)) return choose_without_source(files);
    ProgramChoice choice = choose_program(files, gathering.languages, gathering.wants_whole_programs);
    if (choice.main_files.size() > 1) throw unclear_program(choice.main_files);
    return choice;
}

/// Each student has an entry of the cache, which is keyed on the files alone. So a later download of the same class has
/// only its new work to be built.
HandIn copy_of(const WorkFiles& files, const Student& student, const std::vector<fs::path>& headers, Cache& cache) {
    const fs::path beside =
        student.path.is_absolute() ? student.path.parent_path().filename() : student.path.parent_path();
    const fs::path own = beside / student.path.filename();
    const bool is_the_file = files.size() == 1 && files.begin()->first == own.filename();
    FileContents contents;
    const auto add = [&](const fs::path& name, const fs::path& file) {
        // A film of the program at work is no part of it.
        if (fs::file_size(file) <= kLargestSource.count || has_source_extension(name))
            contents[name] = FileContent::of(file, read_file(file, kLargestSource));
    };
    for (const auto& [name, path] : files) add(is_the_file ? own : own / name, path);
    const fs::path source = files.size() == 1 && !is_the_file ? own / files.begin()->first : own;
    std::vector<fs::path> copied_headers;
    for (const fs::path& header : headers) {
        // One that came flat from a site lay beside the class's headers, and is to find them still.
        const bool lay_beside = files.begin()->second.parent_path() == header.parent_path() && !is_the_file;
        const fs::path name = (lay_beside ? own : beside) / header.filename();
        if (!contents.contains(name)) add(copied_headers.emplace_back(name), header);
    }
    const CacheEntry copy = cache.find_or_store(key_for(contents, "hand-in"), [&](const fs::path& folder) {
        for (const auto& [name, content] : contents) content.write_to(folder / kCopiesFolder / name);
    });
    for (fs::path& header : copied_headers) header = copy.folder / kCopiesFolder / header;
    return {.source = copy.folder / kCopiesFolder / source, .headers = copied_headers, .copy = copy};
}

/// A project's build file would name these.
std::vector<fs::path> include_folders_of(const WorkFiles& files, const fs::path& source) {
    std::set<fs::path> folders;
    for (const auto& [name, path] : files) {
        const auto is_for_headers = [](const fs::path& folder) {
            return is_one_of(to_lower(folder.filename().native()), {"include", "includes", "inc", "headers"});
        };
        const std::optional<fs::path> folder = enclosing(fs::path(name).parent_path(), is_for_headers);
        if (folder && are_in_one_language(name, "a.h")) folders.insert(source / *folder);
    }
    return {folders.begin(), folders.end()};
}

}  // namespace

HandIn gather(const Student& student, const std::vector<fs::path>& headers, const Gathering& gathering) {
    const Listing listing = list_uploads(student, gathering.download.faults);
    const Upload& first = student.uploads.front();
    const bool is_one_entry =
        student.uploads.size() == 1 && (first.name.empty() || first.name == first.path.filename());
    if (!listing.link_out.empty()) {
        // A copy would follow the link. The build knows which links may be followed, and refuses the others.
        if (student.uploads.size() == 1) return {.source = first.path, .headers = headers};
        throw NothingToRun("{} is a link to what is not the solution's own", listing.link_out);
    }
    Versions versions(student, gathering);
    WorkFiles files = versions.the_one_among(listing.files);
    // The names of the archives and of the folders that only wrap the work say nothing in a compiler's messages.
    if (files != listing.files) files = files_below(files, common_folder(names_of(files)));
    const ProgramChoice choice = choose(files, gathering);

    const bool may_stay =
        is_one_entry && !gathering.download.is_unpacked() && !listing.leaves_out && choice.files == listing.files;
    HandIn hand_in = may_stay ? HandIn{.source = first.path, .headers = headers}
                              : copy_of(choice.files, student, headers, gathering.cache);
    if (!fs::is_directory(hand_in.source)) return hand_in;
    if (!choice.main_files.empty()) hand_in.main_file = choice.main_files.front();
    hand_in.include_folders = include_folders_of(choice.files, hand_in.source);
    return hand_in;
}

}  // namespace judge
