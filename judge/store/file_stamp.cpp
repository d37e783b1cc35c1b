// The launcher has this file too, so it uses no library.
#include "store/file_stamp.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>

namespace judge {

FileStamp::FileStamp(const struct stat& status)
    : inode(S_ISDIR(status.st_mode) ? 0 : status.st_ino),
      size(static_cast<std::uint64_t>(status.st_size)),
      changed(std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)) {}

std::string FileStamp::text() const {
    return std::to_string(inode) + ' ' + std::to_string(size) + ' ' + std::to_string(changed.count());
}

std::optional<FileStamp> stamp_of(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(FileStamp(status)) : std::nullopt;
}

std::string stamped_path(const std::string& path) {
    const std::optional<FileStamp> stamp = stamp_of(path);
    return stamp ? path + ' ' + stamp->text() : path;
}

std::string target_of_link(const std::string& path) {
    std::array<char, PATH_MAX> bytes;
    const ssize_t size = readlink(path.c_str(), bytes.data(), bytes.size());
    return size > 0 ? std::string(bytes.data(), static_cast<std::size_t>(size)) : "";
}

std::string real_path(const std::string& path) {
    std::array<char, PATH_MAX> real;
    if (realpath(path.c_str(), real.data()) != nullptr) return real.data();
    const std::size_t slash = path.rfind('/');
    return slash == 0 || slash == std::string::npos ? path : real_path(path.substr(0, slash)) + path.substr(slash);
}

std::string state_of(const std::string& path, PathUse use) {
    struct stat status{};
    if (lstat(path.c_str(), &status) != 0) return {};
    std::string link = S_ISLNK(status.st_mode) ? " to " + target_of_link(path) : "";
    if (!link.empty() && stat(path.c_str(), &status) != 0) return link;
    if (S_ISREG(status.st_mode) || use == PathUse::listed) return FileStamp(status).text() + link;
    if (!S_ISDIR(status.st_mode)) return "other" + link;
    // What is named from an open folder is recorded under that folder's real path.
    return "folder " + (use == PathUse::opened ? real_path(path) : link);
}

}  // namespace judge
