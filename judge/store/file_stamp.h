#pragma once

#include <sys/stat.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace judge {

/// Stands for the contents of a file that is too large to read, or one of too many. Every write changes a file's
/// stamp, and a folder's stamp changes when a name in it comes or goes.
struct FileStamp {
    explicit FileStamp(const struct stat& status);

    std::string text() const;

    std::uint64_t inode;  ///< This is 0 for a folder, since overlay file systems renumber those.
    std::uint64_t size;
    std::chrono::nanoseconds changed;  ///< No editor or installer can set this time back, unlike that of modification.
};

/// Follows links. Returns nothing if there is no such file.
std::optional<FileStamp> stamp_of(const std::string& path);

/// Returns the path and its stamp as text, for a key or a comparison. A missing file gives the path alone.
std::string stamped_path(const std::string& path);

/// Returns an empty text if `path` is no link.
std::string target_of_link(const std::string& path);
/// Returns the path with no link and no `..` in it, as far as it leads anywhere.
std::string real_path(const std::string& path);

/// What a program did with a path, or tried to.
enum class PathUse : char { looked_for = 'l', opened = 'o', listed = 'd', written = 'w' };

/// Returns a text that changes whenever such a use of the path may come out otherwise. It is empty if nothing is there.
std::string state_of(const std::string& path, PathUse use);

/// This follows the last of the paths that a launcher reports, unless it may have missed some.
constexpr const char* kEndOfPaths = ".";

}  // namespace judge
