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

}  // namespace judge
