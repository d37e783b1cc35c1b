#include "base/error.h"

namespace judge {

std::string shown(const fs::path& path) {
    if (const std::size_t at = path.native().rfind(fmt::format("/{}/", kCopiesFolder)); at != std::string::npos) {
        return path.native().substr(at + kCopiesFolder.size() + 2);
    }
    std::error_code unknown;
    const std::string here = fs::current_path(unknown).string();
    if (unknown) return path.string();
    if (path.native() == here) return ".";
    return path.native().starts_with(here + '/') ? path.native().substr(here.size() + 1) : path.string();
}

}  // namespace judge
