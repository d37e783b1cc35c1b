// The launcher has this file too, so it uses no library.
#pragma once

#include <string_view>

namespace judge {

/// Whether `path` is `folder` or lies below it, going by their spelling. Neither may end in a slash.
inline bool lies_in(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

}  // namespace judge
