#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "store/file_stamp.h"

namespace judge {

/// What programs asked the file system for, as the kernel reported it: the files that they opened, the folders that
/// they listed, and the paths that they only looked for, found or not. What they made from these may be reused for as
/// long as are_unchanged() holds.
///
/// As text, each record is the letter of a PathUse and a path, a NUL, the path's state and a NUL. kEndOfPaths follows.
class Reads {
public:
    static Reads parse(std::string_view text);
    std::string text() const;

    void add(const Reads& other);
    /// Adds a path as it is now.
    void add(PathUse use, const std::string& path);
    /// Forgets a file or a folder, whose contents are in a key already or do not matter.
    void leave_out(const std::string& path);
    /// Lets the small files and the folders that are not the system's go by their contents, so that saving one again or
    /// checking it out is no change. If anything has changed since it was read, these reads are no longer whole.
    void settle();

    bool are_unchanged() const;
    struct Change {
        PathUse use;
        fs::path path;
    };
    /// Lists what has changed, and takes it as it is now. The reads must be settled.
    std::vector<Change> take_changes();

    /// Lists the paths that were used in this way, sorted.
    Strings paths(PathUse use) const;
    /// Lists the files that were opened and were there.
    Strings files() const;
    std::size_t size() const { return records_.size(); }

    /// This is false if a program may have read more, as where the kernel reports nothing.
    bool is_whole = true;
    /// Being watched may have changed how a program ended.
    bool was_disturbed = false;

private:
    /// The first text is the use and the path, and the second is the state.
    using Record = std::pair<std::string, std::string>;

    std::set<Record> records_;
};

}  // namespace judge
