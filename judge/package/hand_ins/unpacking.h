#pragma once

#include <map>
#include <optional>
#include <set>

#include "base/files.h"
#include "package/archive.h"

namespace judge {

/// Only the name counts, since Word's files and Java's libraries are zips too.
bool is_named_as_archive(const fs::path& file);

/// Says why each of these files could not be unpacked.
using UnpackingFaults = std::map<fs::path, std::string>;

/// What is worth writing of an archive of students' work, which is all but its by-products.
class UnpackingPlan {
public:
    /// Every entry is taken from `listed`, whether it is wanted or not.
    UnpackingPlan(fs::path archive, Allowance& listed);

    /// Takes what is to be written from an allowance.
    void take_from(Allowance& allowance) const { allowance.take(files_.size() + folders_.size(), size_, archive_); }
    UnpackingFaults unpack_into(const fs::path& folder) const;

private:
    fs::path archive_;
    std::set<std::string> files_;
    std::set<std::string> folders_;  ///< A student has a row even if nothing in the folder is wanted.
    Bytes size_;
};

/// A class as the teacher has it: a folder, or an archive, which is unpacked for as long as this lives.
class Download {
public:
    explicit Download(const fs::path& path);

    bool is_unpacked() const { return unpacked_.has_value(); }

    fs::path given;
    fs::path folder;
    UnpackingFaults faults;
    Allowance allowance;  ///< The students' own archives are taken from it too.

private:
    std::optional<TemporaryFolder> unpacked_;
};

}  // namespace judge
