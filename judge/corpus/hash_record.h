#pragma once

#include <mutex>
#include <string>

#include "corpus/findings.h"
#include "corpus/hash_list.h"
#include "model/observer.h"
#include "model/problem.h"

namespace judge {

/// What becomes of the hashes that a problem records for its generated files.
enum class HashPolicy {
    reuse,   ///< A plan's files that have their recorded hashes are taken as they are.
    check,   ///< Whatever a changed generator or reference would make is compared with the recorded hashes too.
    update,  ///< Whatever they make is recorded. Not for another tool's recipe.
};

/// The hashes that a recipe records, and the faults that come of holding files against them. A file is called by its
/// case's name and an extension. Any number of threads may use it.
class HashRecord {
public:
    HashRecord(const Problem& problem, HashPolicy policy, Observer& observer);

    /// Empty if there is none.
    const std::string& hash_of(const std::string& file) const { return hash_in(recorded_, prefix_ + file); }

    /// Whether a file that `producer` has made may be used. `place` orders the faults.
    bool admits(const std::string& file, const std::string& hash, const fs::path& producer, std::size_t place);
    /// The complaint about a file that the problem stores, or nothing. Line ends and a byte order mark do not count.
    std::optional<std::string> complaint_about(const std::string& file, const std::string& path,
                                               const fs::path& spare) const;

    /// For when all cases have been seen. Returns whether the file of hashes was written.
    bool conclude();

    Findings faults;

private:
    const Recipe& recipe_;
    HashPolicy policy_;
    Observer& observer_;
    std::string prefix_;  ///< A plan's list names files from the problem's folder.
    std::string how_to_update_;
    bool has_file_;
    HashList recorded_;
    std::mutex mutex_;
    HashList admitted_;
};

}  // namespace judge
