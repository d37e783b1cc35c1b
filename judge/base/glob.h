#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Whether `pattern` matches `path` or a folder above it. `*`, `?` and `[...]` stop at a slash; `{a,b}` is either.
bool covers(std::string_view pattern, const std::string& path);

}  // namespace judge
