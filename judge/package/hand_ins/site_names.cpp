#include "package/hand_ins/site_names.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "package/hand_ins/program_choice.h"

namespace judge {
namespace {

using SiteNames = std::map<fs::path, SiteName>;

/// Canvas gives no two files one number, so lab_1_2_ann.py and lab_1_2_bob.py are none of its names.
void drop_shared_numbers(SiteNames& names) {
    std::map<std::pair<std::string, std::string>, std::set<std::string>> files_by_number;
    for (const auto& [entry, name] : names) {
        // A teacher may have unpacked a zip beside itself.
        if (!name.attachment.empty())
            files_by_number[{name.student, name.attachment}].insert(name.file.substr(0, name.file.find('.')));
    }
    std::erase_if(names, [&](const auto& named) {
        return files_by_number[{named.second.student, named.second.attachment}].size() > 1;
    });
}

/// Names such as hw_3_1001_sum.py and hw_3_1002_sum.py look like Canvas's, with one student called hw_3. They are not
/// if all start with the same word, and that reading would give a student two programs or two files of one name.
bool are_called_after_exercise(const SiteNames& names, const std::vector<Language>& languages) {
    std::set<std::string> words;
    std::map<std::string, WorkFiles> files_by_student;
    bool has_two_alike = false;
    for (const auto& [entry, name] : names) {
        if (name.attachment.empty()) return false;
        words.insert(name.student.substr(0, name.student.rfind('_')));
        if (!files_by_student[name.student].emplace(name_at_first_upload(name.file), entry).second)
            has_two_alike = true;
    }
    const auto has_several = [&](auto own) {
        std::erase_if(own.second, [](const auto& file) { return !fs::is_regular_file(file.second); });
        return choose_program(own.second, languages, true).unused_count > 1;
    };
    return words.size() == 1 && (has_two_alike || std::ranges::any_of(files_by_student, has_several));
}

}  // namespace

std::optional<SiteName> read_site_name(const std::string& name) {
    // The patterns take bytes, since a name need not be in UTF-8.
    static const RE2 moodle("(.+?)_assignsubmission_[a-z0-9]+(?:_(.*))?", RE2::Latin1);
    static const RE2 canvas(
        R"(((?:LATE_)?anon_[[:alnum:]]{5}|[^ .]*?_[1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html)))", RE2::Latin1);
    SiteName read;
    if (RE2::FullMatch(name, moodle, &read.student, &read.file)) return read;
    std::string page;
    if (!RE2::FullMatch(name, canvas, &read.student, &read.attachment, &read.file, &page)) return std::nullopt;
    read.file += page;
    return read;
}

SiteNames site_names_of(const std::vector<fs::path>& entries, const std::vector<Language>& languages) {
    SiteNames names;
    for (const fs::path& entry : entries) {
        if (const std::optional<SiteName> name = read_site_name(entry.filename())) names[entry] = *name;
    }
    drop_shared_numbers(names);
    return are_called_after_exercise(names, languages) ? SiteNames() : names;
}

std::string name_at_first_upload(const std::string& file) {
    static const RE2 ending(R"((.)(?:-\d{1,2}|-[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})+(\.[^-]+)$)",
                            RE2::Latin1);
    std::string name = file;
    RE2::Replace(&name, ending, R"(\1\2)");
    return name;
}

}  // namespace judge
