#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/language.h"

namespace judge {

/// What Moodle or Canvas says in the name of a file or folder of a download.
struct SiteName {
    std::string student;     ///< It ends in the site's number for the student or group, so that no two are alike.
    std::string file;        ///< This is what the student called it. It is empty for a folder of the site's own.
    std::string attachment;  ///< Canvas has this number for each file.
};

std::optional<SiteName> read_site_name(const std::string& name);

/// Reads the names in one folder, which together may show that they only look like Canvas's.
std::map<fs::path, SiteName> site_names_of(const std::vector<fs::path>& entries,
                                           const std::vector<Language>& languages);

/// Canvas adds -1, -2 and in the end a UUID to the name of a file that a student uploads again.
std::string name_at_first_upload(const std::string& file);

}  // namespace judge
