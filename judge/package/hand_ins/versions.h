#pragma once

#include <optional>
#include <vector>

#include "package/hand_ins/hand_in.h"

namespace judge {

/// Unpacks one student's archives, and those inside them. The files last as long as this does.
class Versions {
public:
    Versions(const Student& student, const Gathering& gathering) : student_(student), gathering_(gathering) {}

    /// The loose files may be the student's work, and so may those of each archive. Returns the ones that have all the
    /// sources, and throws NothingToRun if they differ.
    WorkFiles the_one_among(const WorkFiles& files);

private:
    std::vector<WorkFiles> all_among(WorkFiles files, std::size_t depth);
    WorkFiles unpacked_files(const std::string& name, const fs::path& archive, std::size_t depth);
    Strings sources_of(const WorkFiles& files) const;

    const Student& student_;
    const Gathering& gathering_;
    // A student's limits are far below those of the class, so that one bomb leaves enough for the others.
    Allowance listed_{.most_entries = 100'000, .most_bytes = mebibytes(1024)};
    Allowance written_{.most_entries = 10'000, .most_bytes = mebibytes(256)};
    std::optional<TemporaryFolder> folder_;
    std::size_t archives_ = 0;
};

}  // namespace judge
