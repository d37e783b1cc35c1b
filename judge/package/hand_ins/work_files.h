#pragma once

#include <map>
#include <set>
#include <string>

#include "base/error.h"
#include "base/text.h"

namespace judge {

/// Says why a student's files are no program. It is the student's fault, and so a verdict.
class NothingToRun : public Error {
public:
    using Error::Error;
};

/// Has where each of a student's files lies, by the relative path that the student gave it.
using WorkFiles = std::map<std::string, fs::path>;

Strings names_of(const WorkFiles& files);

/// Says that any of these files could be the student's program.
NothingToRun unclear_program(const Strings& names);

struct Listing {
    WorkFiles files;
    bool leaves_out = false;  ///< There are by-products that a build would take for a part of the program.
    fs::path link_out = {};   ///< If any link leads out of what was listed, this is one.

    /// Adds a file, or all in a folder but its by-products. `name` is empty for a folder whose name does not count.
    void add(const fs::path& path, const std::string& name);

private:
    void add_below(const fs::path& path, const fs::path& name, const fs::path& top);
};

/// Returns all the names in a folder, hidden ones too.
std::set<std::string> names_in(const fs::path& folder);

/// Returns the deepest folder that has all these relative paths in it, with its slash. It may be empty.
std::string common_folder(const Strings& names);

}  // namespace judge
