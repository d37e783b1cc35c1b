#include "store/file_stamp.h"

#include <sys/stat.h>

#include <fmt/format.h>

namespace judge {

std::optional<FileStamp> stamp_of(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return FileStamp{
        .inode = S_ISDIR(status.st_mode) ? 0 : status.st_ino,
        .size = static_cast<std::uint64_t>(status.st_size),
        .changed = std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

std::string stamped_path(const std::string& path) {
    const std::optional<FileStamp> stamp = stamp_of(path);
    return stamp ? fmt::format("{} {} {} {}", path, stamp->inode, stamp->size, stamp->changed.count()) : path;
}

}  // namespace judge
