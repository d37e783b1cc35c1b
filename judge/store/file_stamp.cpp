#include "store/file_stamp.h"

#include <sys/stat.h>

#include <fmt/format.h>

namespace judge {

FileStamp::FileStamp(const struct stat& status)
    : inode(S_ISDIR(status.st_mode) ? 0 : status.st_ino),
      size(static_cast<std::uint64_t>(status.st_size)),
      changed(std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)) {}

std::string FileStamp::text() const {
    return fmt::format("{} {} {}", inode, size, changed.count());
}

std::optional<FileStamp> stamp_of(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(FileStamp(status)) : std::nullopt;
}

std::string stamped_path(const std::string& path) {
    const std::optional<FileStamp> stamp = stamp_of(path);
    return stamp ? path + ' ' + stamp->text() : path;
}

}  // namespace judge
